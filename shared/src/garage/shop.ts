import type { DiceRule } from '../games/delta/rules/dice';
import { DRIVER_GRADES, type DriverGrade, TOKENS } from '../games/delta/tables/cars';
import { SKILL_IDS, type SkillId } from '../games/delta/tables/skills';
import { type Refusal, refuse } from '../refusal';
import { itemText } from '../text/en/games/items';
import { PART_IDS, PARTS, type PartId } from './parts';
import type { Funds, Team } from './team';

/** A token's name buys its repair. */
export const ITEM_IDS = [...TOKENS, ...PART_IDS, 'grade', ...SKILL_IDS] as const;
export type ItemId = (typeof ITEM_IDS)[number];

export const REPAIR_PRICE = 40;

const GRADE_PRICES: Readonly<Record<Exclude<DriverGrade, 'rookie'>, number>> = { professional: 6, expert: 11 };

const SKILL_PRICES: Readonly<Record<SkillId, number>> = {
  drift: 2,
  'racing-line': 3,
  'flat-out': 2,
  'quick-shift': 3,
  bruiser: 5,
  'cool-head': 3,
};

export interface ShopOffer {
  readonly item: ItemId;
  readonly kind: 'repair' | 'part' | 'training';
  readonly price: number;
  readonly currency: keyof Funds;
  /** The team once it has bought this. */
  readonly after: Team;
}

/** All that a team could still buy, whatever its funds. The shop, the server's check and the bots all read this. */
export function offersTo(rule: DiceRule, team: Team): ShopOffer[] {
  const { parts, driver, damage, spent } = team;
  const offers: ShopOffer[] = [];
  const add = (kind: ShopOffer['kind'], item: ItemId, price: number, change: Partial<Team>): void => {
    const currency = kind === 'training' ? 'experience' : 'money';
    const after = { ...team, ...change, spent: { ...spent, [currency]: spent[currency] + price } };
    offers.push({ item, kind, price, currency, after });
  };
  for (const token of TOKENS) {
    if (damage[token] > 0) add('repair', token, REPAIR_PRICE, { damage: { ...damage, [token]: damage[token] - 1 } });
  }
  for (const id of PART_IDS) {
    const { d6, d10 } = PARTS[id];
    const stage = (parts[id] ?? 0) + 1;
    const price = (rule.rollLow ? d10 : d6)[stage - 1];
    if (price) add('part', id, price, { parts: { ...parts, [id]: stage } });
  }
  const grade = DRIVER_GRADES[DRIVER_GRADES.indexOf(driver.grade) + 1];
  if (grade && grade !== 'rookie') add('training', 'grade', GRADE_PRICES[grade], { driver: { ...driver, grade } });
  for (const id of SKILL_IDS.filter((skill) => !driver.skills.includes(skill)))
    add('training', id, SKILL_PRICES[id], { driver: { ...driver, skills: [...driver.skills, id] } });
  return offers;
}

export const canAfford = (funds: Funds, { price, currency }: ShopOffer): boolean => price <= funds[currency];

export const priceInWords = (price: number, currency: keyof Funds): string => itemText(`price.${currency}`, { price });

/** Such as "Turbo 2" or "Turn professional". */
export function offerName({ item, after }: ShopOffer): string {
  if (item === 'grade') return itemText(after.driver.grade === 'expert' ? 'grade.expert' : 'grade.professional');
  const stage = after.parts[item as PartId] ?? 1;
  return stage > 1 ? itemText('stage', { part: itemText(item), stage }) : itemText(item);
}

/** `price` is the one that the buyer saw, so that a second click does not buy the next stage. */
export function buy(rule: DiceRule, team: Team, funds: Funds, item: ItemId, price: number): Team | Refusal {
  const offer = offersTo(rule, team).find((candidate) => candidate.item === item);
  if (!offer) return refuse('sold-out');
  const { currency } = offer;
  const name = offerName(offer);
  if (price !== offer.price) return refuse(`stale.${currency}`, { item: name, price: offer.price });
  if (canAfford(funds, offer)) return offer.after;
  return refuse(`too-dear.${currency}`, { item: name, price, funds: Math.max(0, funds[currency]) });
}

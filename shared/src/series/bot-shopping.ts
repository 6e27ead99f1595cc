import type { DiceRule } from '../games/delta/rules/dice';
import { canAfford, type ItemId, offersTo, type ShopOffer } from '../garage/shop';
import type { Funds, Team } from '../garage/team';
import { fundsOf } from './prize-money';
import type { Series } from './series';

/** Lap time saved by one stage of each item, in tenths of a percent, roughly. */
const WORTH: Readonly<Partial<Record<ItemId, number>>> = {
  turbo: 21,
  tyres: 58,
  weight: 58,
  brakes: 29,
  gearing: 9,
  'top-gear': 38,
  grade: 77,
  drift: 12,
  'racing-line': 22,
  'flat-out': 27,
  'quick-shift': 19,
  bruiser: 35,
  'cool-head': 26,
};

const value = ({ item, price }: ShopOffer): number => (WORTH[item] ?? 0) / price;

/** The next thing that a bot buys: repairs first, then the best value, for which it will save up. */
function wanted(offers: readonly ShopOffer[], funds: Funds): ShopOffer | undefined {
  const best = (kind: ShopOffer['kind']): ShopOffer | undefined =>
    offers.filter((offer) => offer.kind === kind).sort((a, b) => value(b) - value(a))[0];
  return [best('repair'), best('part'), best('training')].find((offer) => offer && canAfford(funds, offer));
}

/** A team after its bot has been shopping. */
function botShopping(rule: DiceRule, team: Team, funds: Funds): Team {
  const offer = wanted(offersTo(rule, team), funds);
  return offer
    ? botShopping(rule, offer.after, { ...funds, [offer.currency]: funds[offer.currency] - offer.price })
    : team;
}

/** A series after these entrants' bots have been shopping. Outside a campaign there is nothing to buy. */
export function botsShop(rule: DiceRule, series: Series, bots: readonly string[]): Series {
  if (series.format !== 'campaign') return series;
  const teams = bots.map((id) => [id, botShopping(rule, series.teams[id]!, fundsOf(series, id))]);
  return { ...series, teams: { ...series.teams, ...Object.fromEntries(teams) } };
}

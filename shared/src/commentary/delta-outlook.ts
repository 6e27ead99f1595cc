import type { Certainty, Outcome, Outlook } from '../games/delta/forecast/outlook';
import type { DeltaRace } from '../games/delta/state';
import { carText } from '../text/en/games/cars';
import { deltaChoiceText as t } from '../text/en/games/delta-choices';
import { list } from '../text/messages';
import { percent } from '../text/numbers';
import { nameOf } from './words';

/** "31%", or "≈31%" when it comes from a sample. */
export const chanceInWords = ({ exact }: Outlook, chance: number): string =>
  exact ? percent(chance) : t('roughly', { share: percent(chance) });

/** Such as "loses control". */
export const outcomeInWords = ({ kind, gear }: Outcome): string => t(`outcome.${kind}`, { gear });

/** Such as "1 damage token" or "31% risk of 1–3 damage tokens". */
export function damageInWords(outlook: Outlook): string | undefined {
  if (!outlook.damage) return undefined;
  const { least, most, chance, certainty } = outlook.damage;
  const tokens = least < most ? t('tokenRange', { least, most }) : t('tokens', { count: most });
  return certainty === 'certain' ? tokens : t('risk', { share: chanceInWords(outlook, chance), tokens });
}

const ramGroups = ({ rams }: Outlook): Certainty[] =>
  (['certain', 'possible'] as const).filter((certainty) => rams[certainty].length > 0);

const namesOf = (race: DeltaRace, cars: readonly number[]): string => list(cars.map((car) => nameOf(race, car)));

/** Such as "rams Ben" and "may ram Cat". */
export const ramsInWords = (race: DeltaRace, outlook: Outlook): string[] =>
  ramGroups(outlook).map((certainty) => t(`rams.${certainty}`, { cars: namesOf(race, outlook.rams[certainty]) }));

/** What a move meets, short enough for the board, where a car goes by its number: "Rams 2", "May finish". */
export const meetingTags = (race: DeltaRace, outlook: Outlook): string[] => [
  ...ramGroups(outlook).map((certainty) =>
    t(`tag.ram.${certainty}`, { cars: list(outlook.rams[certainty].map((car) => String(race.entrants[car]!.number))) }),
  ),
  ...outlook.stops.map(({ at, certainty }) => t(`tag.${at}.${certainty}`)),
];

/**
 * The outcomes that are worth telling, each with its chance unless it is certain, and then any damage.
 * `certainAs` is how a certain outcome is written: as an item in a list, or as the start of a sentence.
 */
export function oddsInWords(outlook: Outlook, certainAs: 'outcome' | 'certain' = 'outcome'): string[] {
  const certain = outlook.outcomes.length === 1;
  if (certain && !outlook.meets) return [];
  const told = outlook.outcomes.map(({ kind, gear, chance }) =>
    certain
      ? t(`${certainAs}.${kind}`, { gear })
      : t(`chance.${kind}`, { gear, share: chanceInWords(outlook, chance) }),
  );
  const damage = damageInWords(outlook);
  return damage ? [...told, damage] : told;
}

/** Such as "Hits the edge (gear 0), 1 damage token." */
export function oddsSentence(outlook: Outlook): string | undefined {
  const odds = oddsInWords(outlook, 'certain');
  return odds.length > 0 ? t('sentence.odds', { odds: list(odds, 'unit') }) : undefined;
}

function testSentence(outlook: Outlook): string | undefined {
  if (!outlook.test) return undefined;
  const { stat, penalty } = outlook.test;
  const values = { stat: carText(`stat.${stat}`), odds: list(oddsInWords(outlook), 'unit') };
  return penalty > 0 ? t('sentence.penalisedTest', { ...values, penalty }) : t('sentence.test', values);
}

function ramSentence(race: DeltaRace, { rams }: Outlook): string | undefined {
  const [certain, possible] = [namesOf(race, rams.certain), namesOf(race, rams.possible)];
  if (rams.possible.length === 0) return rams.certain.length > 0 ? t('sentence.rams', { certain }) : undefined;
  return rams.certain.length > 0
    ? t('sentence.ramsAndMayRam', { certain, possible })
    : t('sentence.mayRam', { possible });
}

/** Such as "Rams Ben. Handling test: 23% earns a bonus, 35% moves, 42% loses control." Empty with nothing to tell. */
export const outlookInWords = (race: DeltaRace, outlook: Outlook): string =>
  [ramSentence(race, outlook), testSentence(outlook) ?? oddsSentence(outlook)].filter(Boolean).join(' ');

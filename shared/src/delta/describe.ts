import { STAT_NAMES } from './cars';
import { RESULTS } from './dice';
import { openOffer } from './offers';
import { preview } from './preview';
import type { DeltaChoice, DeltaRace, Odds, Offer, Preview } from './state';
import { counted, headingInWords, listed, nameOf, sideInWords, templateInWords } from './words';

export interface Description {
  /** A few words, unique in the prompt. */
  readonly label: string;
  readonly explanation: string;
}

const DECLINING: Readonly<Record<Offer['kind'], Description>> = {
  bonus: { label: 'No bonus', explanation: 'Stay as you are.' },
  stop: { label: 'Roll on', explanation: 'Keep this gear and this heading.' },
  pivot: { label: 'Keep heading', explanation: 'Set off the way that you face.' },
};

const percent = (count: number, { outOf }: Odds): string => `${Math.round((100 * count) / outOf)}%`;

/** Such as "Handling test: 33% may drift or boost, 50% moves, 17% loses control." Like outcomes are added up. */
function chances({ odds, outcomes }: Preview): string {
  if (!odds || !outcomes) return 'No roll.';
  const counts = new Map<string, number>();
  for (const result of RESULTS.toReversed()) {
    const outcome = outcomes[result];
    if (outcome) counts.set(outcome, (counts.get(outcome) ?? 0) + odds[result]);
  }
  const penalty = odds.penalty > 0 ? ` at −${odds.penalty}` : '';
  const parts = [...counts].map(([outcome, count]) => `${percent(count, odds)} ${outcome}`);
  return `${STAT_NAMES[odds.stat]} test${penalty}: ${parts.join(', ')}.`;
}

function hazards(race: DeltaRace, { hits, stop }: Preview): string {
  const rams = hits.length > 0 ? `Rams ${listed(hits.map((car) => nameOf(race, car)))}. ` : '';
  return rams + (stop ? { edge: 'Hits the edge and stops. ', finish: 'Reaches the finish. ' }[stop] : '');
}

export function describeChoice(race: DeltaRace, car: number, choice: DeltaChoice): Description {
  const seen = preview(race, car, choice);
  const lost = race.cars[car]!.gear - seen.gear;
  switch (choice.does) {
    case 'gear':
      return {
        label: `Gear ${choice.gear}`,
        explanation: `${counted(choice.gear, 'move')} this turn. ${chances(seen)}`,
      };
    case 'template': {
      const extra = choice.template === 'straight' ? ', try a boost' : ', try for a bonus';
      return {
        label: templateInWords(choice.template, choice.side) + (choice.test === 'optional' ? extra : ''),
        explanation: hazards(race, seen) + chances(seen),
      };
    }
    case 'name': {
      const name = nameOf(race, choice.car);
      return { label: `Make ${name} move`, explanation: `${name} must move now, and then you choose again.` };
    }
    case 'boost':
      return { label: 'Boost', explanation: `${hazards(race, seen)}8 cm more, straight ahead.` };
    case 'rev':
      return { label: 'Roll for a boost', explanation: hazards(race, seen) + chances(seen) };
    case 'pivot':
      return { label: `Face ${headingInWords(seen.end.heading)}`, explanation: 'A stopped car turns for free.' };
    case 'drift':
    case 'skid':
      return {
        label: `${choice.does === 'drift' ? 'Drift' : 'Skid'} ${sideInWords(choice.by)}`,
        explanation: `Turn ${Math.abs(choice.by) * 45}° on the spot, for ${lost > 0 ? counted(lost, 'gear') : 'free'}.`,
      };
    case 'stop':
      return { label: 'Stop dead', explanation: 'Drop to gear 0, and face any way you like next turn.' };
    case 'pass':
      return DECLINING[openOffer(race)?.kind ?? 'bonus'];
  }
}

import { oddsInWords, outlook } from '../games/delta/forecast/outlook';
import { turned } from '../games/delta/placement/shapes';
import { gearAfterTurning, openOffer } from '../games/delta/rules/offers';
import type { DeltaChoice, DeltaRace, Offer } from '../games/delta/state';
import { STAT_NAMES } from '../games/delta/tables/cars';
import { capital, counted, headingInWords, nameOf, sideInWords, templateInWords } from './words';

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

/** Such as "Rams Ben. Handling test: 23% earns a bonus, 35% moves, 42% loses control." */
function consequences(race: DeltaRace, car: number, choice: DeltaChoice): string[] {
  const ahead = outlook(race, car, choice);
  const { rams, test } = ahead;
  const penalty = test && test.penalty > 0 ? ` at −${test.penalty}` : '';
  const odds = (test ? `${STAT_NAMES[test.stat]} test${penalty}: ` : '') + oddsInWords(ahead).join(', ');
  return [rams.join(', and '), odds].filter(Boolean).map((words) => `${capital(words)}.`);
}

/** A choice's name, and what it does when it needs no roll and meets nothing. */
function plainly(race: DeltaRace, car: number, choice: DeltaChoice): Description {
  const { gear, heading } = race.cars[car]!;
  switch (choice.does) {
    case 'gear':
      return { label: `Gear ${choice.gear}`, explanation: `${counted(choice.gear, 'move')} this turn. No roll.` };
    case 'template': {
      const extra = choice.template === 'straight' ? ', try a boost' : ', try for a bonus';
      return {
        label: templateInWords(choice.template, choice.side) + (choice.test === 'optional' ? extra : ''),
        explanation: 'No roll.',
      };
    }
    case 'name': {
      const name = nameOf(race, choice.car);
      return { label: `Make ${name} move`, explanation: `${name} must move now, and then you choose again.` };
    }
    case 'boost':
    case 'rev':
      return { label: choice.does === 'rev' ? 'Roll for a boost' : 'Boost', explanation: '8 cm more, straight ahead.' };
    case 'pivot':
      return {
        label: `Face ${headingInWords(turned(heading, choice.by))}`,
        explanation: 'A stopped car turns for free.',
      };
    case 'drift':
    case 'skid': {
      const lost = gear - gearAfterTurning(race, car, choice);
      return {
        label: `${choice.does === 'drift' ? 'Drift' : 'Skid'} ${sideInWords(choice.by)}`,
        explanation: `Turn ${Math.abs(choice.by) * 45}° on the spot, for ${lost > 0 ? counted(lost, 'gear') : 'free'}.`,
      };
    }
    case 'stop':
      return { label: 'Stop dead', explanation: 'Drop to gear 0, and face any way you like next turn.' };
    case 'pass':
      return DECLINING[openOffer(race)?.kind ?? 'bonus'];
  }
}

/** A choice's name, and its forecast in sentences if anything can come of it but what the name says. */
export function describeChoice(race: DeltaRace, car: number, choice: DeltaChoice): Description {
  const { label, explanation } = plainly(race, car, choice);
  return { label, explanation: consequences(race, car, choice).join(' ') || explanation };
}

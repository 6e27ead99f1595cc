import { diceRule } from '../games/delta/rules/dice';
import type { Die, Test } from '../games/delta/state';
import type { RaceEvent, RaceSetup } from '../games/types';

export interface RecordedRoll {
  readonly sides: number;
  readonly face: number;
}

/** The rolls with which `drawLots` puts 0, 1, 2… in this order. */
const lots = (order: readonly number[]): RecordedRoll[] =>
  order.slice(0, -1).map((item, i) => ({
    sides: order.length - i,
    face: 1 + order.slice(i).filter((other) => other < item).length,
  }));

const d6 = (face: number): RecordedRoll => ({ sides: 6, face });

/** Everyone's first roll in the order of the cars, then each round of re-rolls likewise. */
function orderRolls(order: readonly number[], rolls: readonly (readonly number[])[]): RecordedRoll[] {
  return rolls
    .flatMap((faces, i) => faces.map((face, round) => ({ face, round, car: order[i]! })))
    .sort((a, b) => a.round - b.round || a.car - b.car)
    .map(({ face }) => d6(face));
}

/** The dice that an event shows, in the order in which they were rolled. It needs none of the rules. */
export function recordedRollsIn(setup: RaceSetup, event: RaceEvent): RecordedRoll[] {
  const die = ({ face }: Die): RecordedRoll => ({ sides: diceRule(setup).sides, face });
  const pair = (test?: Test): RecordedRoll[] => (test ? [die(test.driver), die(test.car)] : []);
  switch (event.type) {
    case 'drawn':
      return lots(event.order);
    case 'lined':
      return lots(event.slots);
    case 'geared':
      return event.shifts.flatMap(({ test }) => pair(test));
    case 'phase':
      return orderRolls(event.order, event.rolls);
    case 'drove':
      return pair(event.test);
    case 'rammed':
      return event.tests.flatMap(pair);
    case 'spun':
      return [...pair(event.test), d6(event.die)];
    case 'revved':
      return [die(event.die)];
    case 'damaged':
      return event.dice.map(d6);
    default:
      return [];
  }
}

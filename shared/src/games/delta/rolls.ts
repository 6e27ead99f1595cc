import type { CommonEvent } from '../../engine/race';
import type { DeltaEvent, Die, Result, Test } from './state';
import { STAT_NAMES } from './tables/cars';
import { TEMPLATES } from './tables/templates';

/** One die of a test, or a plain d6 that picks from a table. */
export type Thrown =
  | ({ readonly kind: 'driver' | 'car' } & Die)
  | { readonly kind: 'plain'; readonly face: number; readonly picks: string };

/** Dice that were thrown together, as they lie on the table. */
export interface Roll {
  readonly by: number;
  readonly what: string;
  readonly dice: readonly Thrown[];
  readonly result?: Result;
}

function tested(by: number, what: string, test: Test | undefined): Roll[] {
  if (!test) return [];
  const dice = (['driver', 'car'] as const).map((kind) => ({ kind, ...test[kind] }));
  return [{ by, what, dice, result: test.result }];
}

export function rollsIn(event: DeltaEvent | CommonEvent): Roll[] {
  switch (event.type) {
    case 'geared':
      return event.shifts.flatMap(({ car, test }) => tested(car, test ? STAT_NAMES[test.stat] : '', test));
    case 'drove':
      return event.template === 'boost' ? [] : tested(event.car, TEMPLATES[event.template].name, event.test);
    case 'rammed':
      return [...tested(event.car, 'Ram', event.tests[0]), ...tested(event.struck, 'Rammed', event.tests[1])];
    case 'spun':
      return tested(event.car, 'Control', event.test);
    case 'revved': {
      const { car, die } = event;
      return [{ by: car, what: 'Boost', dice: [{ kind: 'car', ...die }], result: die.passed ? 'success' : 'fail' }];
    }
    case 'damaged': {
      const dice = event.dice.map((face, i): Thrown => ({ kind: 'plain', face, picks: event.tokens[i]! }));
      return [{ by: event.car, what: 'Damage', dice }];
    }
    default:
      return [];
  }
}

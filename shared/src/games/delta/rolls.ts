import type { CommonEvent } from '../../engine/race';
import type { DeltaEvent, Die, Result, Test } from './state';
import type { Stat, Token } from './tables/cars';
import type { TemplateId } from './tables/templates';

/** One die of a test, or a plain d6 that picks a damage token. */
export type RolledDie =
  | ({ readonly kind: 'driver' | 'car' } & Die)
  | { readonly kind: 'plain'; readonly face: number; readonly picks: Token };

export type RollPurpose =
  | { readonly kind: 'shift'; readonly stat: Stat }
  | { readonly kind: 'template'; readonly template: TemplateId }
  | { readonly kind: 'ram' | 'rammed' | 'control' | 'boost' | 'damage' };

/** Dice that one car rolled together. */
export interface Roll {
  readonly by: number;
  readonly purpose: RollPurpose;
  readonly dice: readonly RolledDie[];
  readonly result?: Result;
}

function testRoll(by: number, purpose: RollPurpose, test: Test): Roll {
  const dice = (['driver', 'car'] as const).map((kind) => ({ kind, ...test[kind] }));
  return { by, purpose, dice, result: test.result };
}

export function rollsIn(event: DeltaEvent | CommonEvent): Roll[] {
  switch (event.type) {
    case 'geared':
      return event.shifts.flatMap(({ car, test }) =>
        test ? testRoll(car, { kind: 'shift', stat: test.stat }, test) : [],
      );
    case 'drove': {
      const { car, template, test } = event;
      return test && template !== 'boost' ? [testRoll(car, { kind: 'template', template }, test)] : [];
    }
    case 'rammed':
      return [
        testRoll(event.car, { kind: 'ram' }, event.tests[0]),
        testRoll(event.struck, { kind: 'rammed' }, event.tests[1]),
      ];
    case 'spun':
      return [testRoll(event.car, { kind: 'control' }, event.test)];
    case 'revved': {
      const { car, die } = event;
      const result = die.passed ? 'success' : 'fail';
      return [{ by: car, purpose: { kind: 'boost' }, dice: [{ kind: 'car', ...die }], result }];
    }
    case 'damaged': {
      const dice = event.dice.map((face, i): RolledDie => ({ kind: 'plain', face, picks: event.tokens[i]! }));
      return [{ by: event.car, purpose: { kind: 'damage' }, dice }];
    }
    default:
      return [];
  }
}

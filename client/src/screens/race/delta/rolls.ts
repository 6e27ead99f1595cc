import { STAT_NAMES } from '@hairpin/shared/delta/cars';
import type { DeltaEvent, Die, Result, Test } from '@hairpin/shared/delta/state';
import { TEMPLATES } from '@hairpin/shared/delta/templates';
import type { CommonEvent } from '@hairpin/shared/race/race';

/** A test as it lies on the table. A roll for a boost has only the car die. */
export interface Roll {
  readonly by: number;
  readonly what: string;
  readonly driver?: Die;
  readonly car: Die;
  readonly result: Result;
}

const tested = (by: number, what: string, test: Test | undefined): Roll[] =>
  test ? [{ by, what, driver: test.driver, car: test.car, result: test.result }] : [];

export function rollsIn(event: DeltaEvent | CommonEvent): Roll[] {
  switch (event.type) {
    case 'geared':
      return event.shifts.flatMap(({ car, test }) => tested(car, test ? STAT_NAMES[test.stat] : '', test));
    case 'drove':
      return event.template === 'boost' ? [] : tested(event.car, TEMPLATES[event.template].name, event.test);
    case 'rammed':
      return [...tested(event.car, 'Ram', event.tests[0]), ...tested(event.struck, 'Rammed', event.tests[1])];
    case 'spun':
      return tested(event.car, 'Out of control', event.test);
    case 'revved':
      return [{ by: event.car, what: 'Boost', car: event.die, result: event.die.passed ? 'success' : 'fail' }];
    default:
      return [];
  }
}

import type { Machine } from '../delta/cars';
import { BUDGET, priceOf } from './build';

/** Added to every die that a player rolls in a test. */
export const HANDICAPS = [-2, -1, 0, 1, 2] as const;

export const withHandicap = (machine: Machine, handicap = 0): Machine =>
  handicap === 0 ? machine : { ...machine, handicap: (machine.handicap ?? 0) + handicap };

const DIE_PRICE = 14;

/** A machine brought as near the budget as its top gear and a modifier on its dice can bring it. */
export function balanced({ car }: Machine): Machine {
  const topGear = car.topGear + Math.sign(5 - car.topGear);
  const tuned = { ...car, topGear };
  const driver = { grade: 'professional', skills: [] } as const;
  return withHandicap({ car: tuned, driver }, Math.round((BUDGET - priceOf(tuned)) / DIE_PRICE));
}

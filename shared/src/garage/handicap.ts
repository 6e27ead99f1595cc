import type { Machine } from '../games/delta/tables/cars';

/** Added to every die that a player rolls in a test. */
export const HANDICAPS = [-2, -1, 0, 1, 2] as const;

export const withHandicap = (machine: Machine, handicap = 0): Machine =>
  handicap === 0 ? machine : { ...machine, handicap: (machine.handicap ?? 0) + handicap };

import { gameOf } from '@hairpin/shared/games/rules';
import type { Race } from '@hairpin/shared/games/types';
import type { PlannedMove } from '@hairpin/shared/race/planning';

/** The part of a plan that is still to come. A planned move's step can arrive before word that it was played. */
export function remaining(race: Race, car: number, plan: readonly PlannedMove[]): readonly PlannedMove[] {
  const stance = gameOf(race).planning.stance(race, car);
  const next = plan.findIndex(({ from }) => from === stance);
  return plan.slice(Math.max(0, next));
}

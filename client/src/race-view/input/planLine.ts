import type { PlannedMove } from '@hairpin/shared/engine/planning';
import { gameOf } from '@hairpin/shared/games/play';
import type { Race } from '@hairpin/shared/games/types';
import { colourOf } from '../../board/scene/colours';
import type { BoardLine } from '../../board/scene/props';
import { presenterOf } from '../games/presenters';

/** A plan, drawn from where the car stands. */
export function planLine(race: Race, car: number, plan: readonly PlannedMove[]): BoardLine | undefined {
  const choices = plan.map(({ choice }) => choice);
  const points = choices.flatMap((choice, i) => {
    const then = gameOf(race).planning.ahead(race, car, choices.slice(0, i));
    return then
      ? presenterOf(race)
          .pathOf(then.race, then.prompt, choice)
          .slice(i > 0 ? 1 : 0)
      : [];
  });
  if (points.length === 0) return undefined;
  return { points, colour: colourOf(race.entrants[car]!.colour), style: 'dashed', marks: 'ring' };
}

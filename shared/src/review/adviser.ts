import { countLaps, tableCost } from '../bots/vector/table';
import { memo } from '../memo';
import { type Solution, solve } from '../solver/solve';
import { type Course, gatesToFinish } from '../track/drive';
import { landings } from '../vector/landings';
import type { Motion } from '../vector/state';

/** The fewest moves in which a car can finish, and how a line that short begins. */
export type Adviser = (car: Motion) => Solution;

/** Enough moves to get round a corner. */
const SHOWN = 8;

/**
 * A review asks after every mistake, and a search of the laps still to go each time would take minutes. So the bots'
 * table, counted for the whole race, answers where it can, and the solver takes the cars that it does not cover.
 */
export const adviserFor: (course: Course) => Adviser = memo((course) => {
  const { track, laps } = course;
  const table = countLaps(track, laps);

  function bestMove(car: Motion): { readonly next: Motion; readonly cost: number } {
    const moves = landings(course, car).map((next) => ({ next, cost: tableCost(course, car, next.speed, table) }));
    return moves.reduce((best, move) => (move.cost < best.cost ? move : best));
  }

  return (from) => {
    const isRacing = ({ gates }: Motion): boolean => gates < gatesToFinish(course);
    const moves = isRacing(from) ? Math.floor(bestMove(from).cost) : 0;
    if (moves === Infinity) {
      const solved = solve(track, laps, from);
      return { moves: solved.moves, line: solved.line.slice(0, SHOWN + 1) };
    }
    const line = [from.at];
    for (let car = from; line.length <= SHOWN && isRacing(car); line.push(car.at)) car = bestMove(car).next;
    return { moves, line };
  };
});

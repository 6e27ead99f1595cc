import { buildCostTable, tableCost } from '../bots/vector/cost-table';
import { gateGapsOf } from '../bots/vector/distance-left';
import { AT_REST } from '../games/vector/apply';
import { landings } from '../games/vector/landings';
import type { Motion } from '../games/vector/state';
import { inMillimetres, SQUARE } from '../geometry/point';
import { memo } from '../memo';
import { type Solution, solve } from '../solver/solve';
import { toNextGate } from '../track/query/distance';
import { type Course, gatesToFinish } from '../track/query/drive';

export interface LineFinder {
  /** The shortest race from the best start point. */
  readonly perfect: Solution;
  /** The fewest moves in which a car can finish, and how a line that short begins. */
  onward(car: Motion): Solution;
}

/** Enough moves to get round a corner. */
const SHOWN = 8;

const cheapest = <T extends { readonly cost: number }>(list: readonly T[]): T =>
  list.reduce((best, each) => (each.cost < best.cost ? each : best));

/**
 * A review asks after every mistake, and a search of the laps still to go each time would take minutes. So the bots'
 * table, counted for the whole race, answers where it can, and the solver takes the cars that it does not cover.
 */
export const lineFinderFor: (course: Course) => LineFinder = memo((course) => {
  const { track, laps } = course;
  const table = buildCostTable(track, laps);
  const isRacing = ({ gates }: Motion): boolean => gates < gatesToFinish(course);
  const bestMove = (car: Motion): { readonly next: Motion; readonly cost: number } =>
    cheapest(landings(course, car).map((next) => ({ next, cost: tableCost(course, car, next.speed, table) })));

  // The table follows a car only a little way behind its last gate, and the best way to turn round may lie further.
  const isAstray = ({ at, gates }: Motion): boolean =>
    toNextGate(course, gates, inMillimetres(at)) > gateGapsOf(track)[gates % track.gates.length]! + SQUARE;

  function fromTable(from: Motion, shown: number): Solution | undefined {
    const moves = isRacing(from) ? Math.floor(bestMove(from).cost) : 0;
    if (moves === Infinity) return undefined;
    const line = [from.at];
    for (let car = from; line.length <= Math.min(shown, moves); line.push(car.at)) {
      if (isAstray(car)) return undefined;
      car = bestMove(car).next;
    }
    return { moves, line };
  }

  const starts = track.startRows.flat().map((at) => ({ at, speed: AT_REST, gates: 0 }));
  const pole = cheapest(starts.map((car) => ({ car, cost: bestMove(car).cost }))).car;
  return {
    perfect: fromTable(pole, Infinity) ?? solve(track, laps),
    onward(from) {
      const { moves, line } = fromTable(from, SHOWN) ?? solve(track, laps, from);
      return { moves, line: line.slice(0, SHOWN + 1) };
    },
  };
});

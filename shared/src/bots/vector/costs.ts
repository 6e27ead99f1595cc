import { AT_REST } from '../../games/vector/apply';
import { landings } from '../../games/vector/landings';
import type { Landing, Motion, StartPoint } from '../../games/vector/state';
import { type Point, SQUARE, samePoint } from '../../geometry/point';
import { memo } from '../../memo';
import { solveIfAble } from '../../solver/solve';
import type { Course } from '../../track/query/drive';
import type { Track } from '../../track/track';
import { guessCosts } from './beam-search';
import { costTableOf, tableCost } from './cost-table';
import { distanceLeft, gateGapsOf } from './distance-left';

/** About half a second of the solver's work. */
const LINE_BYTES = 40 * 2 ** 20;

/** Where a table would be too large, the solver can often still give one perfect lap. */
const solvedLineOf: (track: Track) => readonly Point[] = memo((track) =>
  costTableOf(track) ? [] : (solveIfAble(track, 1, undefined, LINE_BYTES)?.line ?? []),
);

function nextOnSolvedLine(
  { track, laps }: Course,
  { at, speed }: Motion,
  choices: readonly Landing[],
): Landing | undefined {
  if (laps > 1) return undefined;
  const line = solvedLineOf(track);
  const before: Point = [at[0] - speed[0], at[1] - speed[1]];
  const move = line.findIndex((point, i) => samePoint(point, at) && samePoint(line[i - 1] ?? point, before));
  const next = move < 0 ? undefined : line[move + 1];
  return next && choices.find((choice) => samePoint(choice.at, next));
}

export function precomputeVector(track: Track): void {
  gateGapsOf(track);
  solvedLineOf(track);
}

/** What each choice costs, in moves. Only the differences matter, and Infinity means a crash. */
export function moveCosts(course: Course, car: Motion, choices: readonly Landing[]): number[] {
  const costs = choices.map(({ speed }) => tableCost(course, car, speed));
  return costs.some(Number.isFinite) ? costs : guessCosts(course, choices, nextOnSolvedLine(course, car, choices));
}

export function startCosts(course: Course, choices: readonly StartPoint[]): number[] {
  const [perfect] = solvedLineOf(course.track);
  return choices.map(({ at }) => {
    const car = { at, speed: AT_REST, gates: 0 };
    if (!costTableOf(course.track)) return perfect && samePoint(at, perfect) ? 0 : distanceLeft(course, car) / SQUARE;
    return Math.min(...landings(course, car).map(({ speed }) => tableCost(course, car, speed)));
  });
}

import { AT_REST } from '../games/vector/apply';
import type { Motion } from '../games/vector/state';
import { inMillimetres, type Point } from '../geometry/point';
import { type Course, drive, gatesToFinish } from '../track/query/drive';
import type { Track } from '../track/track';
import { BitParallelSearch, type Frontier } from './search';
import { dxOf, dyOf, wordOf } from './state-key';
import { TooLargeError } from './too-large';
import { bitmapOf } from './track-bitmap';

export interface Solution {
  /** Null if the finish cannot be reached. */
  readonly moves: number | null;
  /** The start and each landing point, in squares. Empty if there is no way. */
  readonly line: readonly Point[];
}

/** With what the runtime needs and has yet to collect, this keeps a process under 500 MB. */
const MAX_BYTES = 224 * 2 ** 20;

/** A car of the frontier that can leave `at` with this speed, and whose gate count `fits`. */
function carBefore(
  course: Course,
  frontier: Frontier,
  at: Point,
  speed: Point,
  fits: (gates: number) => boolean,
): Motion {
  const bitmap = bitmapOf(course.track);
  const word = bitmap.wordAt(at[0], at[1]);
  const bit = bitmap.bitAt(at[0]);
  for (const [gates, cars] of frontier) {
    if (!fits(gates)) continue;
    for (let i = 0; i < cars.length; i += 2) {
      const key = cars[i]!;
      if (wordOf(key) !== word || !(cars[i + 1]! & bit)) continue;
      if (Math.abs(dxOf(key) - speed[0]) <= 1 && Math.abs(dyOf(key) - speed[1]) <= 1) {
        return { at, speed: [dxOf(key), dyOf(key)], gates };
      }
    }
  }
  throw new Error('The solver lost its line.');
}

function traceBack(course: Course, frontiers: readonly Frontier[], { at, speed }: Motion): Point[] {
  let car: Motion = { at: [at[0] + speed[0], at[1] + speed[1]], speed, gates: gatesToFinish(course) };
  const line = [car.at];
  for (const frontier of frontiers.toReversed()) {
    const after = car;
    const from: Point = [after.at[0] - after.speed[0], after.at[1] - after.speed[1]];
    const fits = (gates: number): boolean =>
      drive(course, gates, inMillimetres(from), inMillimetres(after.at)).gates >= after.gates;
    car = carBefore(course, frontier, from, after.speed, fits);
    line.push(from);
  }
  return line.reverse();
}

/**
 * The shortest Vector race for a car alone: from the best start point, or onward from `from`.
 * Throws `TooLargeError` rather than use more than `maxBytes`.
 */
export function solve(track: Track, laps = 1, from?: Motion, maxBytes = MAX_BYTES): Solution {
  const course = { track, laps };
  if (from && from.gates >= gatesToFinish(course)) return { moves: 0, line: [from.at] };
  const search = new BitParallelSearch(course, maxBytes);
  const starts = from ? [from] : track.startRows.flat().map((at) => ({ at, speed: AT_REST, gates: 0 }));
  for (const car of starts) search.place(car);
  const frontiers: Frontier[] = [];
  while (!search.finish) {
    const frontier = search.advance();
    if (frontier.length === 0) return { moves: null, line: [] };
    frontiers.push(frontier);
  }
  return { moves: frontiers.length, line: traceBack(course, frontiers, search.finish) };
}

/** As `solve`, but gives nothing where the track is too large. */
export function solveIfAble(...args: Parameters<typeof solve>): Solution | undefined {
  try {
    return solve(...args);
  } catch (fault) {
    if (fault instanceof TooLargeError) return undefined;
    throw fault;
  }
}

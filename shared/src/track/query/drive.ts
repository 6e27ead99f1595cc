import type { Point } from '../../geometry/point';
import type { Track } from '../track';
import { gatesOf, roadOf } from './road';

export interface Course {
  readonly track: Track;
  readonly laps: number;
}

/** What a straight path does. Fractions run from 0 at its start to 1 at its end; Infinity means never. */
export interface Drive {
  /** Gates passed in the whole race, after as much of the path as is on the road. */
  readonly gates: number;
  readonly finishAt: number;
  /** Infinity too when the car finishes first, since the road only matters up to the line. */
  readonly exitAt: number;
}

export const gatesToFinish = ({ track, laps }: Course): number => track.gates.length * laps;

/** Follows a straight path, in millimetres, for a car that has passed `gates` gates. */
export function drive(course: Course, gates: number, from: Point, to: Point): Drive {
  const lap = gatesOf(course.track);
  const exitAt = roadOf(course.track).exit(from[0], from[1], to[0], to[1]);
  const last = gatesToFinish(course);
  let at = 0;
  for (let passed = gates; passed < last; passed++) {
    at = lap[passed % lap.length]!.touch(from[0], from[1], to[0], to[1], at);
    if (at === Infinity || at > exitAt) return { gates: passed, finishAt: Infinity, exitAt };
  }
  return { gates: last, finishAt: at, exitAt: Infinity };
}

import type { Heading, Point, Pose } from '../../../geometry/point';
import { toNextGate } from '../../../track/query/distance';
import { type Course, drive } from '../../../track/query/drive';
import { roadOf } from '../../../track/query/road';
import type { DeltaRace, Place } from '../state';
import { bodyOf, type Footprint, overlap, STEP, turned } from './shapes';
import type { TrackPose } from './travel';

export const placeOf = (course: Course, { at, heading, gates }: TrackPose): Place => ({
  at,
  heading,
  gates,
  toGo: toNextGate(course, gates, at),
});

/** The bodies of all the cars on the track but one. */
const othersOf = ({ cars }: DeltaRace, car: number): Footprint[] =>
  cars.filter((other, index) => index !== car && other.status === 'running').map(bodyOf);

export function isFree(pose: Pose, others: readonly Footprint[]): boolean {
  const body = bodyOf(pose);
  return !others.some((other) => overlap(body, other));
}

const LATTICE = 10;

/** Further than eight cars can fill, end to end. */
const SEARCH_LIMIT = 128;

/** The lattice points from one distance out to just short of another, nearest first and then rearmost first. */
function band(inner: number, outer: number, [fx, fy]: Point): Point[] {
  const size = ([x, y]: Point): number => x * x + y * y;
  const points: Point[] = [];
  for (let y = -outer; y <= outer; y++) {
    for (let x = -outer; x <= outer; x++) {
      if (x * x + y * y >= inner * inner && x * x + y * y < outer * outer) points.push([x, y]);
    }
  }
  return points.sort((a, b) => size(a) - size(b) || (a[0] - b[0]) * fx + (a[1] - b[1]) * fy);
}

const bands = new Map<string, Point[]>();

/** Sorting a band costs more than searching it, and there are few. */
function bandFor(inner: number, outer: number, forward: Heading): Point[] {
  const key = `${inner} ${forward}`;
  if (!bands.has(key)) bands.set(key, band(inner, outer, STEP[forward]!));
  return bands.get(key)!;
}

/** The nearest place where a car fits at this heading, in sight of where it is. Ties go against `forward`. */
export function nearestFree(race: DeltaRace, car: number, heading: Heading, forward: Heading): Place {
  const { at: from, gates, toGo } = race.cars[car]!;
  const others = othersOf(race, car);
  const here = { at: from, heading, gates, toGo };
  if (isFree(here, others)) return here;
  for (let inner = 1, outer = 4; outer <= SEARCH_LIMIT; inner = outer, outer *= 2) {
    for (const [dx, dy] of bandFor(inner, outer, forward)) {
      const at: Point = [from[0] + dx * LATTICE, from[1] + dy * LATTICE];
      if (isFree({ at, heading }, others) && roadOf(race.track).clear(from, at)) {
        return placeOf(race, { at, heading, gates: drive(race, gates, from, at).gates });
      }
    }
  }
  throw new Error('There is no free place on the road for a car.');
}

/** Where a car ends if it turns about its centre: it makes room for itself, and never pushes. */
export function turnOnSpot(race: DeltaRace, car: number, by: number): Place {
  const { heading } = race.cars[car]!;
  return nearestFree(race, car, turned(heading, by), heading);
}

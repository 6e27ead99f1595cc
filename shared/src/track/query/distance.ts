import FlatQueue from 'flatqueue';
import { distance, inMillimetres, length, type Point, SQUARE } from '../../geometry/point';
import type { Track } from '../track';
import { type Course, gatesToFinish } from './drive';
import { gatesOf, roadOf } from './road';
import { pointOf, type RoadGrid, roadGridOf, STEP_LENGTHS, STEPS, spotOf } from './road-grid';

/** The distance given where no road leads. */
export const NO_ROAD = 2 ** 30;

/** Within this many millimetres of a gate, distance is measured straight to it. */
const BESIDE = 2 * SQUARE;

/** Each spot's distance by road from the nearest source, up to `limit`. A source is a spot and its head start. */
export function roadDistancesFrom(
  roadGrid: RoadGrid,
  sources: readonly (readonly [number, number])[],
  limit = NO_ROAD,
): Int32Array {
  const { cells, links, spotAt, width } = roadGrid;
  const best = new Int32Array(cells.length).fill(NO_ROAD);
  const offsets = STEPS.map(([dx, dy]) => dy * width + dx);
  const queue = new FlatQueue<number>();
  const offer = (spot: number, far: number): void => {
    if (far >= best[spot]! || far > limit) return;
    best[spot] = far;
    queue.push(spot, far);
  };
  for (const [spot, far] of sources) offer(spot, far);
  while (queue.length > 0) {
    const far = queue.peekValue()!;
    const spot = queue.pop()!;
    if (far > best[spot]!) continue;
    for (let step = 0; step < offsets.length; step++) {
      if (links[spot]! & (1 << step)) offer(spotAt[cells[spot]! + offsets[step]!]!, far + STEP_LENGTHS[step]!);
    }
  }
  return best;
}

function straightToGate(track: Track, gate: number, at: Point): number {
  const segments = gatesOf(track)[gate]!;
  let best = NO_ROAD;
  for (let i = segments.near(at[0], at[1], at[0], at[1], BESIDE); i-- > 0;) {
    const closest = segments.closest(segments.found[i]!, at[0], at[1]);
    const far = Math.round(distance(at, closest));
    if (far <= BESIDE && far < best && roadOf(track).clear(at, closest)) best = far;
  }
  return best;
}

/** Each spot's distance by road from one gate of the lap, in millimetres. */
export function gateDistances(track: Track, gate: number): Int32Array {
  const roadGrid = roadGridOf(track);
  let field = roadGrid.toGate[gate];
  if (!field) {
    const { left, top, right, bottom } = gatesOf(track)[gate]!;
    const sources: [number, number][] = [];
    for (let y = Math.ceil((top - BESIDE) / SQUARE); y * SQUARE <= bottom + BESIDE; y++) {
      for (let x = Math.ceil((left - BESIDE) / SQUARE); x * SQUARE <= right + BESIDE; x++) {
        const spot = spotOf(roadGrid, x, y);
        if (spot >= 0) sources.push([spot, straightToGate(track, gate, inMillimetres(pointOf(roadGrid, spot)))]);
      }
    }
    field = roadDistancesFrom(roadGrid, sources);
    roadGrid.toGate[gate] = field;
  }
  return field;
}

/** The distance by road, in whole millimetres, from a point on the road to the next gate of a car that has passed `gates`. */
export function toNextGate(course: Course, gates: number, at: Point): number {
  if (gates >= gatesToFinish(course)) return 0;
  const { track } = course;
  const gate = gates % track.gates.length;
  const roadGrid = roadGridOf(track);
  const field = gateDistances(track, gate);
  const exact = at[0] % SQUARE === 0 && at[1] % SQUARE === 0;
  if (exact) return field[spotOf(roadGrid, at[0] / SQUARE, at[1] / SQUARE)] ?? NO_ROAD;
  let best = straightToGate(track, gate, at);
  if (best < NO_ROAD) return best;
  const column = Math.floor(at[0] / SQUARE);
  const row = Math.floor(at[1] / SQUARE);
  for (let y = row - 1; y <= row + 2; y++) {
    for (let x = column - 1; x <= column + 2; x++) {
      const onward = field[spotOf(roadGrid, x, y)] ?? NO_ROAD;
      const far = onward + Math.round(length(x * SQUARE - at[0], y * SQUARE - at[1]));
      if (far < best && roadOf(track).exit(at[0], at[1], x * SQUARE, y * SQUARE) === Infinity) best = far;
    }
  }
  return best;
}

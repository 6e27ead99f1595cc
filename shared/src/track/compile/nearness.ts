import { distance, type Point } from '../../geometry/point';
import type { Polyline } from './polyline';

/** Calls `visit` once, with i < j, for each two points that are less than `reach` apart. */
export function eachNearPair(points: readonly Point[], reach: number, visit: (i: number, j: number) => void): void {
  const cells = new Map<number, number[]>();
  points.forEach((point, j) => {
    const cell = Math.floor(point[0] / reach) * 16384 + Math.floor(point[1] / reach);
    for (let column = cell - 16384; column <= cell + 16384; column += 16384) {
      for (let near = column - 1; near <= column + 1; near++) {
        for (const i of cells.get(near) ?? []) if (distance(points[i]!, point) < reach) visit(i, j);
      }
    }
    const own = cells.get(cell);
    if (own) own.push(j);
    else cells.set(cell, [j]);
  });
}

/** Whether step a-b crosses step c-d. A point on the other step counts as one side of it, so no crossing is missed. */
function crosses(a: Point, b: Point, c: Point, d: Point): boolean {
  const side = (p: Point, q: Point, r: Point): boolean => (q[0] - p[0]) * (r[1] - p[1]) > (q[1] - p[1]) * (r[0] - p[0]);
  return side(a, b, c) !== side(a, b, d) && side(c, d, a) !== side(c, d, b);
}

/** The pairs of steps at which a line of points, `step` apart at most, crosses itself. Step i leaves point i. */
export function crossingsOf(points: readonly Point[], closed: boolean, step: number): [number, number][] {
  const count = points.length;
  const found: [number, number][] = [];
  eachNearPair(points, 2.01 * step, (i, j) => {
    if (j - i < 2 || (closed ? j - i === count - 1 : j === count - 1)) return;
    // The nudge settles crossings that fall exactly on a point of both steps.
    const nudged = (k: number): Point => [points[k % count]![0] + 1.3e-7, points[k % count]![1] + 0.7e-7];
    if (crosses(points[i]!, points[i + 1]!, nudged(j), nudged(j + 1))) found.push([i, j]);
  });
  return found;
}

/** Within this many road widths along the line, two places are on one bend, and may be as close as they like. */
export const ONE_BEND = 3;

/** The thinnest wall between two stretches of road, in squares. */
const THINNEST_WALL = 0.4;

/** Where a road comes near another stretch of itself. Places are distances along the line. */
export interface Nearness {
  readonly crossings: readonly (readonly [number, number])[];
  /** Places where two stretches run into each other without properly crossing. */
  readonly merges: readonly number[];
  /** Whether another stretch touches the road here. */
  crowded(far: number): boolean;
}

/** Undefined for a scribble, with more than `mostCrossings`. */
export function nearnessOf(line: Polyline, width: number, mostCrossings: number): Nearness | undefined {
  const points = line.every(1);
  const step = line.length / (line.closed ? points.length : points.length - 1);
  const crossings = crossingsOf(points, line.closed, step).map(([i, j]) => [i * step, j * step] as const);
  if (crossings.length > mostCrossings) return undefined;
  // Roads that cross at 30 degrees overlap for two widths each way. Any shallower is a merge.
  const reach = 2 * (width + THINNEST_WALL) + step;
  const partners: number[][] = points.map(() => []);
  for (const [a, b] of [...crossings, ...crossings.map(([a, b]) => [b, a] as const)]) {
    for (let i = Math.ceil((a - reach) / step); i * step <= a + reach; i++) {
      partners[line.closed ? (i + points.length) % points.length : i]?.push(b);
    }
  }
  const crowded = new Uint8Array(points.length);
  const merged = new Set<number>();
  eachNearPair(points, width + THINNEST_WALL, (i, j) => {
    if (line.apart(i * step, j * step) <= ONE_BEND * width) return;
    crowded[i] = crowded[j] = 1;
    if (!merged.has(i) && !partners[i]!.some((other) => line.apart(other, j * step) <= reach)) merged.add(i);
  });
  return {
    crossings,
    merges: [...merged].sort((a, b) => a - b).map((i) => i * step),
    crowded: (far) => crowded.at(Math.round(far / step) % points.length) === 1,
  };
}

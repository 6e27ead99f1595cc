import { distance, type Point } from '@hairpin/shared/geometry/point';

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

export const lerp = (from: number, to: number, t: number): number => from + (to - from) * t;

export const between = (a: Point, b: Point, t: number): Point => [lerp(a[0], b[0], t), lerp(a[1], b[1], t)];

export const bearing = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

export const towards = ([x, y]: Point, angle: number, dist: number): Point => [
  x + Math.cos(angle) * dist,
  y + Math.sin(angle) * dist,
];

/** The shorter way round from one angle to another. */
export const turnBetween = (from: number, to: number): number => Math.atan2(Math.sin(to - from), Math.cos(to - from));

export const easeOut = (t: number): number => 1 - (1 - t) ** 3;

export const easeInOut = (t: number): number => t * t * (3 - 2 * t);

/** How far `t` is through the part of an animation that runs from `start` to `end`. */
export const progress = (t: number, start: number, end: number): number => clamp((t - start) / (end - start), 0, 1);

export const lengthOf = (path: readonly Point[]): number =>
  path.reduce((sum, point, i) => sum + distance(path[i - 1] ?? point, point), 0);

/** The point that lies `dist` along a path, or the nearer end. */
export function along(path: readonly Point[], dist: number): Point {
  let left = Math.max(0, dist);
  for (let i = 1; i < path.length; i++) {
    const leg = distance(path[i - 1]!, path[i]!);
    if (left < leg) return between(path[i - 1]!, path[i]!, left / leg);
    left -= leg;
  }
  return path.at(-1)!;
}

/** From 0 to 1, and always the same for the same numbers, so that neighbouring tiles agree. */
export function noise(a: number, b = 0): number {
  const wave = Math.sin(a * 127.1 + b * 311.7 + 1.3) * 43758.5453;
  return wave - Math.floor(wave);
}

import { distance, type Point } from '../../geometry/point';
import type { CentreLine } from '../format/file';

export const between = (a: Point, b: Point, t: number): Point => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];

/** Each value drawn towards the mean of its neighbours, by `share` of the way. */
export function blur(values: readonly Point[], closed: boolean, share: (i: number) => number): Point[] {
  const count = values.length;
  return values.map((value, i) =>
    !closed && (i === 0 || i === count - 1)
      ? value
      : between(value, between(values.at(i - 1)!, values[(i + 1) % count]!, 0.5), share(i)),
  );
}

/** Straight steps through some points, measured so that a place on it can be named by how far along it is. */
export class Polyline {
  /** With no repeats, except that a closed line ends on its first point. */
  readonly points: readonly Point[];
  readonly closed: boolean;
  readonly length: number;
  private readonly along: number[] = [];

  constructor(points: readonly Point[], closed: boolean) {
    const kept: Point[] = [];
    let length = 0;
    for (const point of closed ? [...points, points[0]!] : points) {
      const step = kept.length > 0 ? distance(kept.at(-1)!, point) : 0;
      if (kept.length > 0 && step < 1e-9) continue;
      length += step;
      kept.push(point);
      this.along.push(length);
    }
    this.points = kept;
    this.closed = closed;
    this.length = length;
  }

  /** A closed line wraps round; an open one stops at its ends. */
  at(far: number): Point {
    const { along, points, length } = this;
    if (points.length < 2) return points[0]!;
    const wanted = this.closed ? ((far % length) + length) % length : Math.max(0, Math.min(length, far));
    let low = 0;
    for (let high = along.length - 1; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (along[middle]! <= wanted) low = middle;
      else high = middle;
    }
    return between(points[low]!, points[low + 1]!, (wanted - along[low]!) / (along[low + 1]! - along[low]!));
  }

  /** The unit direction of travel. */
  direction(far: number): Point {
    const [a, b] = [this.at(far - 0.25), this.at(far + 0.25)];
    const size = distance(a, b);
    return size === 0 ? [1, 0] : [(b[0] - a[0]) / size, (b[1] - a[1]) / size];
  }

  /** The distance between two places, along the line and the shorter way round. */
  apart(a: number, b: number): number {
    const gap = Math.abs(a - b);
    return this.closed ? Math.min(gap, this.length - gap) : gap;
  }

  /** Evenly spaced points, about `step` apart. A closed line's first point is not repeated. */
  every(step: number): Point[] {
    const steps = Math.max(3, Math.round(this.length / step));
    return Array.from({ length: this.closed ? steps : steps + 1 }, (_, i) => this.at((i * this.length) / steps));
  }
}

/** A centripetal Catmull-Rom curve, which never loops or overshoots between points, however they are spaced. */
function curveThrough({ points, closed }: Polyline): Point[] {
  const last = points.length - 1;
  const before = closed ? points[last - 1]! : between(points[1]!, points[0]!, 2);
  const after = closed ? points[1]! : between(points[last - 1]!, points[last]!, 2);
  const curve: Point[] = [];
  for (let i = 0; i < last; i++) {
    const [a, b, c, d] = [points[i - 1] ?? before, points[i]!, points[i + 1]!, points[i + 2] ?? after];
    const [ab, bc, cd] = [Math.sqrt(distance(a, b)), Math.sqrt(distance(b, c)), Math.sqrt(distance(c, d))];
    const steps = Math.ceil(distance(b, c) / 0.7);
    for (let step = 0; step < steps; step++) {
      const t = (bc * step) / steps;
      const middle = between(b, c, t / bc);
      const early = between(between(a, b, 1 + t / ab), middle, (ab + t) / (ab + bc));
      const late = between(middle, between(c, d, (t - bc) / cd), t / (bc + cd));
      curve.push(between(early, late, t / bc));
    }
  }
  return [...curve, points[last]!];
}

/** The middle of the road, in squares. */
export function lineOf({ points, closed, smooth }: Pick<CentreLine, 'points' | 'closed' | 'smooth'>): Polyline {
  const straight = new Polyline(points, closed);
  return smooth && straight.points.length > 2 ? new Polyline(curveThrough(straight), closed) : straight;
}

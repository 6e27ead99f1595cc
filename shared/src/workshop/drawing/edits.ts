import { distance, type Point } from '../../geometry/point';
import { tidy } from '../../track/compile/ease';
import { between, lineOf } from '../../track/compile/polyline';
import type { CentreLine } from '../../track/format/file';
import { boxRound, middleOf } from './marks';

/** In squares. Handles any closer would be hard to tell apart. */
const HANDLE_GAP = 4;

/** How far along the straight steps each point is, and last of all the whole length. */
function distancesAlong({ points, closed }: CentreLine): number[] {
  const along = [0];
  for (let i = 1; i < points.length; i++) along.push(along[i - 1]! + distance(points[i - 1]!, points[i]!));
  return [...along, along.at(-1)! + (closed ? distance(points.at(-1)!, points[0]!) : 0)];
}

/** The points that are offered for dragging, no closer along the road than `wanted` squares. */
export function handlesOf(shape: CentreLine, wanted = 0): number[] {
  const gap = Math.max(HANDLE_GAP, wanted);
  const along = distancesAlong(shape);
  const handles = [0];
  for (let i = 1; i < shape.points.length; i++) {
    if (along[i]! - along[handles.at(-1)!]! >= gap && along.at(-1)! - along[i]! >= gap) handles.push(i);
  }
  return shape.closed || shape.points.length < 2 ? handles : [...handles, shape.points.length - 1];
}

/** Moves a point. Its neighbours follow, more of them the further it goes, so that the road bends and does not kink. */
export function dragged(shape: CentreLine, index: number, to: Point): CentreLine {
  const from = shape.points[index]!;
  const along = distancesAlong(shape);
  const reach = Math.min(6 + distance(from, to), along.at(-1)! / 4);
  const points = shape.points.map((point, i) => {
    const gap = Math.abs(along[i]! - along[index]!);
    const apart = shape.closed ? Math.min(gap, along.at(-1)! - gap) : gap;
    if (apart >= reach && i !== index) return point;
    const pull = i === index ? 1 : (1 + Math.cos((Math.PI * apart) / reach)) / 2;
    return tidy([point[0] + (to[0] - from[0]) * pull, point[1] + (to[1] - from[1]) * pull]);
  });
  return { ...shape, points };
}

export interface Grip {
  /** The same road, with a point at `index`. */
  readonly shape: CentreLine;
  readonly index: number;
  /** How far the middle of the road is from the place asked for. */
  readonly missedBy: number;
}

/** The point of the road nearest a place, which is added unless there is one close by. */
export function gripAt(shape: CentreLine, place: Point): Grip {
  const { points } = shape;
  const curve = lineOf(shape).points;
  let best = { at: points[0]!, after: 0, missedBy: distance(points[0]!, place) };
  for (let i = 0, after = 0; i + 1 < curve.length; i++) {
    const [a, b] = [curve[i]!, curve[i + 1]!];
    while (after + 1 < points.length && distance(a, points[after + 1]!) < 1e-6) after++;
    const part = ((place[0] - a[0]) * (b[0] - a[0]) + (place[1] - a[1]) * (b[1] - a[1])) / distance(a, b) ** 2;
    const at = between(a, b, Math.max(0, Math.min(1, part)));
    if (distance(at, place) < best.missedBy) best = { at, after, missedBy: distance(at, place) };
  }
  const { at, after, missedBy } = best;
  const near = [after, (after + 1) % points.length].find((i) => distance(points[i]!, at) < 1.5);
  if (near !== undefined) return { shape, index: near, missedBy };
  return { shape: { ...shape, points: points.toSpliced(after + 1, 0, tidy(at)) }, index: after + 1, missedBy };
}

/** Moves the start to a point. A sprint loses the road before it, though never its last step. */
export function startingAt(shape: CentreLine, index: number): CentreLine {
  const { points, closed } = shape;
  if (!closed) return { ...shape, points: points.slice(Math.min(index, Math.max(0, points.length - 2))) };
  return { ...shape, points: [...points.slice(index), ...points.slice(0, index)] };
}

/** A circuit keeps its start line. A sprint's ends change places. */
export function reversed(shape: CentreLine): CentreLine {
  const backwards = { ...shape, points: shape.points.toReversed() };
  return shape.closed ? startingAt(backwards, shape.points.length - 1) : backwards;
}

/** Takes a point out, unless the road needs it. */
export function without(shape: CentreLine, index: number): CentreLine {
  return shape.points.length > (shape.closed ? 3 : 2) ? { ...shape, points: shape.points.toSpliced(index, 1) } : shape;
}

/** Grows or shrinks a road about its middle. Its width stays. */
export function scaled(shape: CentreLine, factor: number): CentreLine {
  const middle = middleOf(boxRound(shape.points));
  return { ...shape, points: shape.points.map((point) => tidy(between(middle, point, factor))) };
}

import { distance, type Point } from '../geometry/point';
import { oneLap } from '../import/lap';
import { sizeOf } from '../import/trace';
import { tidy } from '../track/ease';
import type { CentreLine } from '../track/file';
import { blur, Line } from '../track/line';
import { canBeRaced, mended, withClearStart } from './mend';

/** In squares. Anything shorter is a slip of the hand. */
const SHORTEST_STROKE = 8;
const MOST_STEPS = 1500;
const BLURS = 8;
/** A loop may be left open by this share of its size. */
const LOOSE_GAP = 0.3;
/** How dear it is to cut off a square of the stroke, against leaving a square of gap. */
const TRIM_COST = 0.2;

/** The loop in a stroke that ends near where it began, without the tails where it overshoots. */
function loopIn(stroke: readonly Point[]): readonly Point[] | undefined {
  const lap = oneLap(stroke);
  if (lap.laps > 1.5) return lap.points;
  const { length } = new Line(stroke, false);
  const last = stroke.length - 1;
  const step = length / last;
  let best = { from: 0, to: last, gap: Infinity, cost: Infinity };
  for (let from = 0; from < last * 0.2; from++) {
    for (let to = last; to > last * 0.65; to--) {
      const gap = distance(stroke[from]!, stroke[to]!);
      const cost = gap + TRIM_COST * step * (from + last - to);
      if (cost < best.cost) best = { from, to, gap, cost };
    }
  }
  const loop = stroke.slice(best.from, best.to + 1);
  return best.gap < LOOSE_GAP * sizeOf(loop) && loop.length > 6 ? loop : undefined;
}

/** The road that a hand meant by a stroke: a circuit if it comes back to its start, and otherwise a sprint. */
export function roadFromStroke(stroke: readonly Point[], width: number): CentreLine | undefined {
  if (stroke.length < 2) return undefined;
  const drawn = new Line(stroke, false);
  if (drawn.length < SHORTEST_STROKE) return undefined;
  const step = Math.max(1, drawn.length / MOST_STEPS);
  const even = drawn.every(step);
  const loop = loopIn(even);
  const closed = loop !== undefined;
  let points = new Line(loop ?? even, closed).every(step);
  for (let pass = 0; pass < BLURS; pass++) points = blur(points, closed, () => 0.5);
  const rough: CentreLine = { kind: 'line', points, width, closed, smooth: true };
  const road = mended(rough);
  if (!road) return { ...rough, points: new Line(points, closed).every(6).map(tidy) };
  return [withClearStart(road)].find(canBeRaced) ?? road;
}

/** Joins a road's ends. Where a direct join cannot be raced, it swings out to one side. */
export function joinedUp(shape: CentreLine): CentreLine {
  const [first, last] = [shape.points[0]!, shape.points.at(-1)!];
  const [dx, dy] = [first[0] - last[0], first[1] - last[1]];
  const swung = (by: number): CentreLine => {
    const via = tidy([last[0] + dx / 2 - dy * by, last[1] + dy / 2 + dx * by]);
    return { ...shape, points: [...shape.points, via], closed: true };
  };
  const ways = [0, 0.3, -0.3, 0.6, -0.6].map(swung);
  const way = ways.find(canBeRaced) ?? ways.find(mended) ?? ways[0]!;
  return mended(way) ?? way;
}

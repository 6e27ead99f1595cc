import { distance, type Point } from '../../geometry/point';
import { tidy } from '../../track/compile/ease';
import { blur, lineOf, Polyline } from '../../track/compile/polyline';
import type { CentreLine } from '../../track/format/file';
import { oneLap } from '../import/lap';
import { sizeOf } from '../import/trace';
import { boxRound, middleOf } from './marks';
import { canBeRaced, repaired, withClearStart } from './repair';

/** In squares. Anything shorter is a slip of the hand. */
const SHORTEST_STROKE = 8;
const MOST_STEPS = 1500;
const BLURS = 8;
/** A loop may be left open by this share of its size. */
const LOOSE_GAP = 0.3;
/** In squares. A hand that goes round again keeps this close to its first lap, and a spiral does not. */
const RETRACED = 4;
/** The cost of cutting off a square of the stroke, where leaving a square of gap costs 1. */
const TRIM_COST = 0.2;
/** How many squares of old road are smoothed on each side of a new stretch. */
const JOIN = 5;

/** How far from the middle of a road a stroke still begins or ends on it. */
const onRoad = ({ width }: CentreLine): number => width / 2 + 1;

/** How many times a stroke goes round its own middle. */
function turnsOf(stroke: readonly Point[]): number {
  const [x, y] = middleOf(boxRound(stroke));
  const bearings = stroke.map((at) => Math.atan2(at[1] - y, at[0] - x) / (2 * Math.PI));
  const steps = bearings.slice(1).map((bearing, i) => bearing - bearings[i]!);
  return Math.abs(steps.reduce((sum, step) => sum + step - Math.round(step), 0));
}

/** The loop in a stroke that ends near where it began, without the tails where it overshoots. */
function loopIn(stroke: readonly Point[]): readonly Point[] | undefined {
  const lap = oneLap(stroke);
  const retraces = (at: Point): boolean => lap.points.some((other) => distance(at, other) < RETRACED);
  if (lap.laps > 1.5 && stroke.filter(retraces).length > 0.9 * stroke.length) return lap.points;
  const { length } = new Polyline(stroke, false);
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
  const spirals = best.gap > RETRACED && turnsOf(loop) > 1.5;
  return best.gap < LOOSE_GAP * sizeOf(loop) && loop.length > 6 && !spirals ? loop : undefined;
}

/** Takes the shake out of evenly spaced points, as far as `share` says of each, and makes them fit to race if it can. */
function laid(even: readonly Point[], closed: boolean, width: number, share: (i: number) => number): CentreLine {
  let points = even;
  for (let pass = 0; pass < BLURS; pass++) points = blur(points, closed, share);
  const rough: CentreLine = { kind: 'line', points, width, closed, smooth: true };
  return repaired(rough) ?? { ...rough, points: new Polyline(points, closed).every(6).map(tidy) };
}

/** A stroke as evenly spaced points, unless it is a slip of the hand. */
function evened(stroke: readonly Point[], closed = false): Point[] | undefined {
  const line = stroke.length > 1 && new Polyline(stroke, closed);
  return line && line.length >= SHORTEST_STROKE ? line.every(Math.max(1, line.length / MOST_STEPS)) : undefined;
}

/** The road for a pen stroke: a circuit if it comes back to its start, and otherwise a sprint. */
export function roadFromStroke(stroke: readonly Point[], width: number): CentreLine | undefined {
  const even = evened(stroke);
  if (!even) return undefined;
  const loop = loopIn(even);
  const closed = loop && evened(loop, true);
  const road = laid(closed ?? even, !!closed, width, () => 0.5);
  return [withClearStart(road)].find(canBeRaced) ?? road;
}

/**
 * The road with a stroke in place of the stretch between the stroke's ends, the shorter way round.
 * There is none unless the stroke leaves the road and comes back to it somewhere else.
 */
export function redrawn(shape: CentreLine, stroke: readonly Point[]): CentreLine | undefined {
  const even = evened(stroke);
  if (!even || loopIn(even)) return undefined;
  const old = lineOf(shape).every(1);
  const nearest = (place: Point): number =>
    old.reduce((best, point, i) => (distance(point, place) < distance(old[best]!, place) ? i : best), 0);
  const [leaves, joins] = [nearest(even[0]!), nearest(even.at(-1)!)];
  if (Math.max(distance(old[leaves]!, even[0]!), distance(old[joins]!, even.at(-1)!)) > onRoad(shape)) return undefined;
  const [low, high] = [Math.min(leaves, joins), Math.max(leaves, joins)];
  const fresh = leaves < joins ? even : even.toReversed();
  const overStart = shape.closed && high - low > old.length / 2;
  const before = old.slice(overStart ? low : 0, overStart ? high : low);
  const points = overStart ? [...before, ...fresh.toReversed()] : [...before, ...fresh, ...old.slice(high + 1)];
  // The rest of the road keeps its corners.
  const middle = before.length + fresh.length / 2;
  const isNew = (i: number): boolean => Math.abs(i - middle) < fresh.length / 2 + JOIN || (overStart && i < JOIN);
  const road = laid(points, shape.closed, shape.width, (i) => (isNew(i) ? 0.5 : 0));
  return (overStart && [withClearStart(road)].find(canBeRaced)) || road;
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
  const way = ways.find(canBeRaced) ?? ways.find(repaired) ?? ways[0]!;
  return repaired(way) ?? way;
}

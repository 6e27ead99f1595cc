import { distance, type Point } from '../../geometry/point';
import { importText as t } from '../../text/en/workshop/import';
import { Polyline } from '../../track/compile/polyline';
import { sizeOf } from './trace';

/** Shares of the size of the whole recording. */
const STEP = 1 / 150;
const SAME_PLACE = 1 / 40;
/** In steps. No lap is shorter, and the first one is looked for no further in. */
const SHORTEST_LAP = 100;
const SEARCHED = 4000;

export interface Lap {
  readonly points: readonly Point[];
  readonly closed: boolean;
  /** How many times the recording goes round. */
  readonly laps: number;
}

/** Drops lone fixes that leap far away and straight back. */
function withoutSpikes(points: readonly Point[]): readonly Point[] {
  if (points.length < 30) return points;
  const steps = Float64Array.from(points.slice(1), (point, i) => distance(points[i]!, point)).sort();
  const usual = steps[Math.floor(steps.length * 0.9)]!;
  return points.filter((point, i) => {
    const [before, after] = [points[i - 1], points[i + 1]];
    return !before || !after || distance(before, point) < 8 * Math.max(usual, distance(before, after));
  });
}

/** One point for each cluster, so that jitter, or standing still, adds no length. */
function steadied(points: readonly Point[], reach: number): Point[] {
  const means: Point[] = [];
  for (let i = 0; i < points.length;) {
    const first = points[i]!;
    let [x, y, count] = [0, 0, 0];
    for (; i < points.length && distance(first, points[i]!) <= reach; i++, count++) {
      x += points[i]![0];
      y += points[i]![1];
    }
    means.push([x / count, y / count]);
  }
  return means;
}

/** The first two steps between which the recording goes once round, and after which it goes the same way again. */
function firstLap(steps: readonly Point[], near: number, step: number): [number, number] | undefined {
  const gap = (i: number, j: number): number => distance(steps[i]!, steps[j]!);
  for (let i = 0; i < steps.length - SHORTEST_LAP; i += 10) {
    for (let j = i + SHORTEST_LAP; j < steps.length; j++) {
      if (gap(i, j) > near || (j + 1 < steps.length && gap(i, j + 1) < gap(i, j))) continue;
      const overlap = Math.min(steps.length - 1 - j, (j - i) >> 1);
      let same = overlap > 15 || i === 0;
      for (let k = 1; k <= overlap && same; k++) same = gap(i + k, j + k) < 1.5 * near + 0.1 * k * step;
      if (same) return [i, j];
    }
  }
  return undefined;
}

/** One lap of a circuit, however many were recorded; or the whole line, if it does not come back to its start. */
export function oneLap(recorded: readonly Point[]): Lap {
  const points = withoutSpikes(recorded);
  const size = sizeOf(points);
  if (!(size > 0 && size < 1e100)) throw new Error(t('notALine'));
  const step = size * STEP;
  const line = new Polyline(steadied(points, step), false);
  const count = Math.min(SEARCHED, Math.floor(line.length / step));
  const steps = Array.from({ length: count + 1 }, (_, i) => line.at(i * step));
  const lap = firstLap(steps, size * SAME_PLACE, step);
  if (lap) {
    const [from, to] = lap;
    // The ends may be side by side. Stopping short lets the road slant from one to the other.
    const short = Math.ceil((3 * distance(steps[from]!, steps[to]!)) / step);
    return { points: steps.slice(from, to - short), closed: true, laps: line.length / ((to - from) * step) };
  }
  const gap = distance(line.points[0]!, line.points.at(-1)!);
  const longestStep = points.reduce((most, point, i) => Math.max(most, distance(points[i - 1] ?? point, point)), 0);
  const closed = gap < line.length / 20 || (points.length > 3 && gap < 1.05 * longestStep && gap < line.length / 2.5);
  return { points: line.points, closed, laps: 1 };
}

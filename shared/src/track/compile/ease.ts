import { distance, type Point } from '../../geometry/point';
import type { CentreLine } from '../format/file';
import { MAX_LENGTH } from '../format/limits';
import { crossingsOf, eachNearPair, ONE_BEND } from './nearness';
import { blur, Polyline } from './polyline';

type Style = Pick<CentreLine, 'width' | 'closed'>;

/** These are in squares. */
const STEP = 1.5;
const WALL = 1.4;
const SETTLED = 0.35;
const LONGEST_PUSH = 0.4;

/** Two places may be as close as this share of the road between them: a half circle, or a crossing at 60 degrees. */
const ROUND_A_BEND = 0.62;
const THROUGH_A_CROSSING = 0.5;
const MOST_ROUNDS = 250;
/** Bounds the work on a scribble, which no easing would mend. */
const MOST_PAIRS = 3_000_000;
const MOST_CROSSINGS = 40;

/** Cuts out loops too small to drive round, which are slips of the pen or of a satellite fix. */
function withoutKnots(points: Point[], { width, closed }: Style): Point[] {
  const cut = new Set<number>();
  for (const [i, j] of crossingsOf(points, closed, STEP * 1.2)) {
    const wraps = closed && j - i > points.length / 2;
    const [from, to] = wraps ? [j, i + points.length] : [i, j];
    if ((to - from) * STEP > ONE_BEND * width) continue;
    for (let k = from + 1; k <= to; k++) cut.add(k % points.length);
  }
  const kept = points.filter((_, i) => !cut.has(i));
  return cut.size > 0 && kept.length > 3 ? new Polyline(kept, closed).every(STEP) : points;
}

/** How each point is pushed by those too near it, and the worst shortfall of any pair. */
function pressure(points: Point[], { width, closed }: Style): { pushes: Point[]; worst: number; pairs: number } {
  const count = points.length;
  const gap = width + WALL;
  const crossings = crossingsOf(points, closed, STEP * 1.2);
  if (crossings.length > MOST_CROSSINGS) return { pushes: [], worst: 0, pairs: 0 };
  const apart = (i: number, j: number): number =>
    STEP * (closed ? Math.min(Math.abs(i - j), count - Math.abs(i - j)) : Math.abs(i - j));
  const pushes = points.map((): [number, number] => [0, 0]);
  let worst = 0;
  let pairs = 0;
  eachNearPair(points, gap, (i, j) => {
    pairs++;
    let need = Math.min(gap, ROUND_A_BEND * apart(i, j));
    const [a, b] = [points[i]!, points[j]!];
    const far = distance(a, b);
    if (far >= need) return;
    for (const [p, q] of crossings) {
      const through = Math.min(apart(i, p + 0.5) + apart(j, q + 0.5), apart(i, q + 0.5) + apart(j, p + 0.5));
      need = Math.min(need, THROUGH_A_CROSSING * (through - STEP));
    }
    if (far >= need || far === 0) return;
    worst = Math.max(worst, need - far);
    for (const axis of [0, 1] as const) {
      const push = ((a[axis] - b[axis]) / far) * (need - far) * 0.25;
      pushes[i]![axis] += push;
      pushes[j]![axis] -= push;
    }
  });
  return { pushes, worst, pairs };
}

/**
 * Moves a centre line just enough that its road does not run into itself: near stretches part, hairpins open, and
 * crossings stay but grow squarer. The result is a point every square and a half. A scribble may still fail its check.
 */
export function easeApart(line: readonly Point[], style: Style): Point[] {
  const { closed } = style;
  if (line.length < 2) return [...line];
  const whole = new Polyline(line, closed);
  if (whole.length < 4 * STEP || whole.length > MAX_LENGTH) return [...line];
  let points = withoutKnots(whole.every(STEP), style);
  for (let round = 0, work = 0; round < MOST_ROUNDS && work < MOST_PAIRS; round++) {
    const { pushes, worst, pairs } = pressure(points, style);
    if (worst < SETTLED) break;
    work += pairs;
    // Spreading each push along the road moves a stretch as a whole, which keeps its shape.
    let spread = pushes;
    for (let pass = 0; pass < 6; pass++) spread = blur(spread, closed, () => 0.6);
    const sizes = spread.map((push) => distance([0, 0], push));
    const moved = points.map(([x, y], i): Point => {
      const share = Math.min(1, LONGEST_PUSH / sizes[i]!);
      return [x + spread[i]![0] * share, y + spread[i]![1] * share];
    });
    const ironed = blur(moved, closed, (i) => Math.min(0.3, sizes[i]!));
    points = new Polyline(ironed, closed).every(STEP);
  }
  return points;
}

/** Hundredths of a square are finer than anyone can draw, and keep files short. */
export const tidy = ([x, y]: Point): Point => [Math.round(x * 100) / 100 + 0, Math.round(y * 100) / 100 + 0];

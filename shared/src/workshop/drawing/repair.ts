import { checkTrack } from '../../track/compile/check';
import { easeApart, tidy } from '../../track/compile/ease';
import { nearnessOf } from '../../track/compile/nearness';
import { lineOf, Polyline } from '../../track/compile/polyline';
import type { CentreLine } from '../../track/format/file';
import { MAX_LENGTH } from '../../track/format/limits';
import { gripAt, scaled, startingAt } from './edits';
import { fileOf } from './file';

/** Squares between points. The wider is easier to drag, and the closer keeps more of a tight bend. */
const SPACINGS = [6, 4.2];
/** A road that has no room to be eased apart is drawn larger. */
const GROWTHS = [1, 1.2, 1.45, 1.75, 2.1, 2.6];
/** In road widths. Anything smaller is all bend. */
const SHORTEST = { circuit: 14, sprint: 7 };
const MOST_CROSSINGS = 20;

export const canBeRaced = (shape: CentreLine): boolean => checkTrack(fileOf('', shape)).track !== undefined;

/** Moves a circuit's start on to a place that is straight and clear, if it is not at one. The nearer the better. */
export function withClearStart(shape: CentreLine): CentreLine {
  const line = lineOf(shape);
  const nearness = shape.closed && nearnessOf(line, shape.width, MOST_CROSSINGS);
  if (!nearness) return shape;
  let best = { far: 0, cost: Infinity };
  for (let far = 0; far < line.length; far += 2) {
    const [dx, dy] = line.direction(far);
    let cost = (0.3 * line.apart(0, far)) / line.length;
    // From the back of the grid to the end of the first moves.
    for (const step of [-6, -3, 3, 6, 10]) {
      const [ex, ey] = line.direction(far + step);
      cost += 1 - dx * ex - dy * ey + (nearness.crowded(far + step + line.length) ? 5 : 0);
    }
    if (cost < best.cost) best = { far, cost };
  }
  const grip = gripAt(shape, line.at(best.far));
  return startingAt(grip.shape, grip.index);
}

/**
 * The nearest road to this one that can be raced, if there is one. Stretches that merge are eased apart; failing that
 * it is drawn larger. The start moves only if it has to.
 */
export function repaired(shape: CentreLine): CentreLine | undefined {
  const { length } = lineOf(shape);
  if (length < 1) return undefined;
  const least = Math.max(1, (SHORTEST[shape.closed ? 'circuit' : 'sprint'] * shape.width) / length);
  const most = (0.95 * MAX_LENGTH) / length;
  for (const growth of new Set(GROWTHS.map((growth) => Math.min(most, growth * least)))) {
    const eased = new Polyline(easeApart(lineOf(scaled(shape, growth)).points, shape), shape.closed);
    for (const spacing of SPACINGS) {
      const road = { ...shape, points: eased.every(spacing).map(tidy), smooth: true };
      const fit = [road, withClearStart(road)].find(canBeRaced);
      if (fit) return fit;
    }
  }
  return undefined;
}

/** The same road made `length` squares long, or as near to that as can be raced. */
export function resized(shape: CentreLine, length: number): CentreLine {
  const road = scaled(shape, length / lineOf(shape).length);
  return canBeRaced(road) ? road : (repaired(road) ?? road);
}

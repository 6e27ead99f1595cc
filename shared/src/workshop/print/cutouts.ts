import { EndType, inflatePaths, JoinType } from 'clipper2-ts';
import { CAR_WIDTH, type Leg, type Template } from '../../games/delta/tables/templates';
import type { Point } from '../../geometry/point';
import { type Box, boxRound } from '../drawing/marks';
import { ahead } from '../drawing/pieces';
import type { Size } from './paper';

const GAP = 4;
const NORTH = 6;
/** The offsetter works in whole numbers. */
const FINE = 100;

/** A template as it lies on the page, turning right from a start at (0, 0). In millimetres. */
export interface Cutout {
  readonly template: Template;
  readonly line: readonly Point[];
  readonly outline: readonly Point[];
  readonly box: Box;
}

function lineOf(legs: readonly Leg[]): Point[] {
  const line: Point[] = [[0, 0]];
  let heading = NORTH;
  for (const [turn, run] of legs) {
    heading += turn;
    line.push(ahead(line.at(-1)!, heading, run));
  }
  return line;
}

export function cutoutOf(template: Template): Cutout {
  const line = lineOf(template.legs);
  const fine = line.map(([x, y]) => ({ x: Math.round(x * FINE), y: Math.round(y * FINE) }));
  const [ring] = inflatePaths([fine], (CAR_WIDTH / 2) * FINE, JoinType.Miter, EndType.Butt);
  const outline = ring!.map(({ x, y }): Point => [x / FINE, y / FINE]);
  return { template, line, outline, box: boxRound(outline) };
}

export interface Placed extends Cutout {
  readonly page: number;
  /** The top left corner of its box. */
  readonly at: Point;
}

/** Tallest first, each in the first free corner of the first page with room. */
export function pack(cutouts: readonly Cutout[], [width, height]: Size): Placed[] {
  const placed: Placed[] = [];
  const freeCorner = ({ box }: Cutout, page: number): Point | undefined => {
    const others = placed.filter((other) => other.page === page);
    const lefts = [0, ...others.map((other) => other.at[0] + other.box.width + GAP)];
    const tops = [0, ...others.map((other) => other.at[1] + other.box.height + GAP)].sort((a, b) => a - b);
    const apart = ([x, y]: Point, { at, box: other }: Placed): boolean =>
      x > at[0] + other.width || y > at[1] + other.height || at[0] > x + box.width || at[1] > y + box.height;
    return tops
      .flatMap((y) => lefts.map((x): Point => [x, y]))
      .find((at) => at[0] + box.width <= width && at[1] + box.height <= height && others.every((o) => apart(at, o)));
  };
  for (const cutout of cutouts.toSorted((a, b) => b.box.height - a.box.height)) {
    let page = 0;
    while (!freeCorner(cutout, page)) page++;
    placed.push({ ...cutout, page, at: freeCorner(cutout, page)! });
  }
  return placed;
}

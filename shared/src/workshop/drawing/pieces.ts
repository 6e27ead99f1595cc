import { distance, type Point } from '../../geometry/point';
import { tidy } from '../../track/compile/ease';
import { Polyline } from '../../track/compile/polyline';
import type { CentreLine } from '../../track/format/file';

/** In squares. A straight is as long as a curve's radius, so that pieces often meet by themselves. */
export const RADIUS = 7;

/** A curve turns by so many eighths, left being negative. A straight runs so many squares. */
export type Piece = { readonly turn: -2 | -1 | 1 | 2 } | { readonly run: number };

export const STRAIGHT: Piece = { run: RADIUS };
export const PIECES: readonly Piece[] = [{ turn: -2 }, { turn: -1 }, STRAIGHT, { turn: 1 }, { turn: 2 }];

/** An open end of a road. Headings count eighths clockwise from east. They need not be whole, and do not wrap. */
export interface End {
  readonly at: Point;
  readonly heading: number;
}

/** The first piece is laid from here. */
export const FIRST_END: End = { at: [0, 0], heading: 0 };

const EIGHTH = Math.PI / 4;
const STEPS_AN_EIGHTH = 6;
/** In squares. Points this close together trace a curve, and any further apart have a straight between them. */
const CURVE_STEP = 1.5;
/** A road's points are rounded, so ends count as the same within this many squares and eighths. */
export const SLACK = 0.1;

export function ahead([x, y]: Point, heading: number, run: number): Point {
  return [x + Math.cos(heading * EIGHTH) * run, y + Math.sin(heading * EIGHTH) * run];
}

/** The turn from one heading to another, the shorter way round. */
export const turnBetween = (from: number, to: number): number => to - from - 8 * Math.round((to - from) / 8);

const bearing = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0]) / EIGHTH;

/** Where a line stops and the way that it faces, squared to the grid if it is nearly so. */
export function endOf(points: readonly Point[]): End {
  const [at, before, earlier] = new Polyline(points, false).points.slice(-3).toReversed() as [Point, ...Point[]];
  if (!before) return { ...FIRST_END, at };
  const last = bearing(before, at);
  const curving = earlier && Math.max(distance(earlier, before), distance(before, at)) < CURVE_STEP;
  // A curve goes on turning through the second half of its last step.
  const heading = curving ? last + turnBetween(bearing(earlier, before), last) / 2 : last;
  return { at, heading: Math.abs(heading - Math.round(heading)) < SLACK ? Math.round(heading) : heading };
}

/** Where a line begins, and the way that it sets off. */
export function startOf(points: readonly Point[]): End {
  const { at, heading } = endOf(points.toReversed());
  return { at, heading: heading + 4 };
}

/** Lays a piece: the points of its centre line after `from`, and the new end. */
export function lay(from: End, piece: Piece): { points: Point[]; end: End } {
  if ('run' in piece) {
    const steps = Math.ceil(piece.run / RADIUS);
    const points = Array.from({ length: steps }, (_, i) => ahead(from.at, from.heading, (piece.run * (i + 1)) / steps));
    return { points, end: { ...from, at: points.at(-1) ?? from.at } };
  }
  const side = Math.sign(piece.turn);
  const centre = ahead(from.at, from.heading + 2 * side, RADIUS);
  const points = Array.from({ length: Math.abs(piece.turn) * STEPS_AN_EIGHTH }, (_, i) =>
    ahead(centre, from.heading + side * ((i + 1) / STEPS_AN_EIGHTH - 2), RADIUS),
  );
  return { points, end: { at: points.at(-1)!, heading: from.heading + piece.turn } };
}

/** The centre line of pieces laid end to end, and the end after the last. */
export function layAll(pieces: readonly Piece[], from = FIRST_END): { points: Point[]; end: End } {
  const points = [from.at];
  let end = from;
  for (const piece of pieces) {
    const laid = lay(end, piece);
    points.push(...laid.points);
    end = laid.end;
  }
  return { points, end };
}

export const meets = (end: End, start: End): boolean =>
  Math.abs(turnBetween(end.heading, start.heading)) < SLACK && distance(end.at, start.at) < 2 * SLACK;

/** An open road, however it was made, with pieces on its end. It is a circuit once the last meets its start. */
export function extended(road: CentreLine, pieces: readonly Piece[]): CentreLine {
  const laid = layAll(pieces, endOf(road.points));
  const points = [...road.points, ...laid.points.slice(1).map(tidy)];
  const closed = points.length > 2 && meets(laid.end, startOf(points));
  return { ...road, points: closed ? points.slice(0, -1) : points, closed };
}

/** The road that some pieces make by themselves. */
export const assemble = (pieces: readonly Piece[], width: number): CentreLine =>
  extended({ kind: 'line', points: [FIRST_END.at], width, closed: false, smooth: false }, pieces);

/** A circuit with a gap before its start line, a piece or two long. It is cut between pieces where it can be. */
export function openedUp(road: CentreLine): CentreLine {
  const cuts: (readonly Point[])[] = [];
  for (let kept = road.points.length, gap = 0; kept >= 2; kept--) {
    gap += distance(road.points[kept - 1]!, road.points[kept % road.points.length]!);
    if (gap > 2 * RADIUS && cuts.length > 0) break;
    if (gap > RADIUS - SLACK || kept === 2) cuts.push(road.points.slice(0, kept));
  }
  const points = cuts.find((cut) => Number.isInteger(endOf(cut).heading)) ?? cuts[0] ?? road.points;
  return { ...road, points, closed: false };
}

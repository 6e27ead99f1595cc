import { distance, type Point } from '../geometry/point';
import { tidy } from '../track/ease';
import type { CentreLine } from '../track/file';
import { COMPASS } from '../track/starts';

/** In squares. A straight is as long as a curve's radius, so that pieces often meet by themselves. */
export const RADIUS = 7;

/** A curve turns by so many eighths, left being negative. A straight runs so many squares. */
export type Piece = { readonly turn: -2 | -1 | 1 | 2 } | { readonly run: number };

export const STRAIGHT: Piece = { run: RADIUS };
export const PIECES: readonly Piece[] = [{ turn: -2 }, { turn: -1 }, STRAIGHT, { turn: 1 }, { turn: 2 }];

/** The open end of a road. Headings count eighths clockwise from east, and do not wrap. */
export interface End {
  readonly at: Point;
  readonly heading: number;
}

/** Pieces are laid from here. */
export const FIRST_END: End = { at: [0, 0], heading: 0 };

export function ahead([x, y]: Point, heading: number, run: number): Point {
  const [dx, dy] = COMPASS[heading & 7]!;
  return [x + dx * run, y + dy * run];
}

const STEPS_AN_EIGHTH = 6;

/** Lays a piece: the points of its centre line after `from`, and the new end. */
export function lay(from: End, piece: Piece): { points: Point[]; end: End } {
  if ('run' in piece) {
    const steps = Math.ceil(piece.run / RADIUS);
    const points = Array.from({ length: steps }, (_, i) => ahead(from.at, from.heading, (piece.run * (i + 1)) / steps));
    return { points, end: { ...from, at: points.at(-1) ?? from.at } };
  }
  const side = Math.sign(piece.turn);
  const [x, y] = ahead(from.at, from.heading + 2 * side, RADIUS);
  const points = Array.from({ length: Math.abs(piece.turn) * STEPS_AN_EIGHTH }, (_, i): Point => {
    const angle = ((from.heading + side * ((i + 1) / STEPS_AN_EIGHTH - 2)) * Math.PI) / 4;
    return [x + RADIUS * Math.cos(angle), y + RADIUS * Math.sin(angle)];
  });
  return { points, end: { at: points.at(-1)!, heading: from.heading + piece.turn } };
}

/** The centre line of pieces laid end to end, and the end after each. */
export function layAll(pieces: readonly Piece[], from = FIRST_END): { points: Point[]; ends: End[] } {
  const points = [from.at];
  const ends = [from];
  for (const piece of pieces) {
    const laid = lay(ends.at(-1)!, piece);
    points.push(...laid.points);
    ends.push(laid.end);
  }
  return { points, ends };
}

export const meetsStart = ({ at, heading }: End): boolean =>
  (heading & 7) === FIRST_END.heading && distance(at, FIRST_END.at) < 0.01;

/** The road that some pieces make. It is a circuit once the last meets the first. */
export function assemble(pieces: readonly Piece[], width: number): CentreLine {
  const { points, ends } = layAll(pieces);
  const closed = pieces.length > 0 && meetsStart(ends.at(-1)!);
  return { kind: 'line', points: (closed ? points.slice(0, -1) : points).map(tidy), width, closed, smooth: false };
}

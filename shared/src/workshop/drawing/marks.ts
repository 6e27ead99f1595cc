import { type Point, SQUARE } from '../../geometry/point';
import { tidy } from '../../track/compile/ease';
import { Polyline } from '../../track/compile/polyline';
import { roadOf } from '../../track/query/road';
import type { Track } from '../../track/track';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function boxRound(points: readonly Point[], margin = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x - margin);
    right = Math.max(right, x + margin);
    top = Math.min(top, y - margin);
    bottom = Math.max(bottom, y + margin);
  }
  return { left, top, width: right - left, height: bottom - top };
}

export const middleOf = ({ left, top, width, height }: Box): Point => [left + width / 2, top + height / 2];

/** The whole squares that hold a track, and one more all round. */
export function boxOf(track: Track): Box {
  const { left, top, right, bottom } = roadOf(track).edges;
  const low: Point = [Math.floor(left / SQUARE), Math.floor(top / SQUARE)];
  return boxRound([low, [Math.ceil(right / SQUARE), Math.ceil(bottom / SQUARE)]], 1);
}

/** SVG path data. */
export function pathOf(points: readonly Point[], closed: boolean): string {
  return points.length === 0 ? '' : `M${points.map((point) => tidy(point).join(' ')).join('L')}${closed ? 'Z' : ''}`;
}

const ARROW_GAP = 22;

/** Arrows along a line, pointing the way to race. */
export function arrowsAlong(line: Polyline): string {
  const arrows: string[] = [];
  for (let far = 5; far < line.length - 6; far += ARROW_GAP) {
    const [x, y] = line.at(far);
    const [dx, dy] = line.direction(far);
    const wing = (side: number): Point => [x - 0.7 * (dx + side * dy), y - 0.7 * (dy - side * dx)];
    const tail: Point = [x - 2.2 * dx, y - 2.2 * dy];
    arrows.push(pathOf([wing(-1), [x, y], wing(1)], false), pathOf([tail, [x, y]], false));
  }
  return arrows.join('');
}

/** What is drawn of a track, on the screen or on paper: SVG path data and points, in squares. */
export interface Marks {
  readonly edge: string;
  readonly gates: string;
  readonly finish: string;
  readonly arrows: string;
  readonly starts: readonly Point[];
}

const inSquares = (millimetres: readonly number[]): Point[] =>
  Array.from({ length: millimetres.length / 2 }, (_, i) => [
    millimetres[2 * i]! / SQUARE,
    millimetres[2 * i + 1]! / SQUARE,
  ]);

function gatePath(gate: readonly number[]): string {
  const ends = inSquares(gate);
  return ends.map((end, i) => (i % 2 === 0 ? pathOf([end, ends[i + 1]!], false) : '')).join('');
}

export function marksOf({ edge, gates, route, startRows }: Track): Marks {
  return {
    edge: edge.map((ring) => pathOf(inSquares(ring), true)).join(''),
    gates: gates.slice(0, -1).map(gatePath).join(''),
    finish: gatePath(gates.at(-1)!),
    arrows: arrowsAlong(new Polyline(inSquares(route.flat()), false)),
    starts: startRows.flat(),
  };
}

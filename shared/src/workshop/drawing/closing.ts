import FlatQueue from 'flatqueue';
import { distance, type Point } from '../../geometry/point';
import { Polyline } from '../../track/compile/polyline';
import type { CentreLine } from '../../track/format/file';
import {
  ahead,
  type End,
  endOf,
  extended,
  lay,
  layAll,
  meets,
  PIECES,
  type Piece,
  RADIUS,
  SLACK,
  startOf,
  turnBetween,
} from './pieces';
import { canBeRaced } from './repair';

const MOST_STEPS = 6000;
const MOST_TRIES = 40;
/** What a square of road laid over other road costs. A way round is preferred, and then a square crossing. */
const OVERLAP = 12;
const PIECE_COST = 2;
/** For each eighth of a turn, so that the way home does not wriggle. */
const TURN_COST = 3;

interface Way {
  readonly end: End;
  readonly pieces: readonly Piece[];
  readonly cost: number;
}

/** Straight, curve, straight, with the straights cut to land exactly on the start. */
function lastStretch(from: End, start: End): Piece[] | undefined {
  const turn = Math.round(turnBetween(from.heading, start.heading));
  const curve = PIECES.find((piece) => 'turn' in piece && piece.turn === turn);
  if (!curve) return undefined;
  const { at } = lay(from, curve).end;
  const [x, y] = [start.at[0] - at[0], start.at[1] - at[1]];
  const [[dx, dy], [ex, ey]] = [ahead([0, 0], from.heading, 1), ahead([0, 0], start.heading, 1)];
  const before = (x * ey - y * ex) / (dx * ey - dy * ex);
  const after = (y * dx - x * dy) / (dx * ey - dy * ex);
  if (before < -SLACK || after < -SLACK) return undefined;
  return [{ run: before }, curve, { run: after }].filter((piece) => !('run' in piece) || piece.run > SLACK);
}

/** The grid points that new road should keep off: all near the old road, except round its two ends. */
function takenBy(points: readonly Point[], width: number): (at: Point) => boolean {
  const line = new Polyline(points, false);
  const reach = width + 1;
  const key = (x: number, y: number): number => Math.round(x) * 65536 + Math.round(y);
  const taken = new Set<number>();
  for (let far = reach + 1; far < line.length - reach - 1; far++) {
    const at = line.at(far);
    for (let x = Math.ceil(at[0] - reach); x <= at[0] + reach; x++) {
      for (let y = Math.ceil(at[1] - reach); y <= at[1] + reach; y++) {
        if (distance(at, [x, y]) < reach) taken.add(key(x, y));
      }
    }
  }
  return ([x, y]) => taken.has(key(x, y));
}

/** The pieces that close a loop by a short way that can be raced, if a bounded search finds one. */
export function closingPieces(road: CentreLine): readonly Piece[] | undefined {
  const [start, from] = [startOf(road.points), endOf(road.points)];
  const turn = start.heading - from.heading;
  // Pieces turn only by whole eighths.
  if (Math.abs(turn - Math.round(turn)) >= SLACK) return undefined;
  const taken = takenBy(road.points, road.width);
  const queue = new FlatQueue<Way>();
  const extend = (way: Way, more: readonly Piece[]): void => {
    const laid = layAll(more, way.end);
    const line = new Polyline(laid.points, false);
    const overlap = line.every(1).filter(taken).length;
    const turns = more.reduce((sum, piece) => sum + ('turn' in piece ? Math.abs(piece.turn) : 0), 0);
    const cost = way.cost + line.length + overlap * OVERLAP + more.length * PIECE_COST + turns * TURN_COST;
    const { end } = laid;
    queue.push({ end, pieces: [...way.pieces, ...more], cost }, cost + 1.3 * distance(end.at, start.at));
  };
  queue.push({ end: from, pieces: [], cost: 0 }, 0);
  const seen = new Set<string>();
  for (let steps = 0, tries = 0; steps < MOST_STEPS && tries < MOST_TRIES && queue.length > 0;) {
    const way = queue.pop()!;
    if (meets(way.end, start)) {
      const shape = extended(road, way.pieces);
      if (shape.closed && canBeRaced(shape)) return way.pieces;
      tries++;
      continue;
    }
    const place = `${way.end.at.map((n) => Math.round((2 * n) / RADIUS))},${Math.round(way.end.heading - from.heading) & 7}`;
    if (seen.has(place)) continue;
    seen.add(place);
    steps++;
    const last = lastStretch(way.end, start);
    if (last) extend(way, last);
    for (const piece of PIECES) extend(way, [piece]);
  }
  return undefined;
}

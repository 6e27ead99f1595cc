import FlatQueue from 'flatqueue';
import { distance, type Point } from '../geometry/point';
import { Line } from '../track/line';
import { COMPASS } from '../track/starts';
import { canBeRaced } from './mend';
import { assemble, type End, FIRST_END, lay, layAll, meetsStart, PIECES, type Piece, RADIUS } from './pieces';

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
function lastStretch(from: End): Piece[] | undefined {
  const turn = ((FIRST_END.heading - from.heading + 4) & 7) - 4;
  const curve = PIECES.find((piece) => 'turn' in piece && piece.turn === turn);
  if (!curve) return undefined;
  const [x, y] = lay(from, curve).end.at;
  const [dx, dy] = COMPASS[from.heading & 7]!;
  const before = -y / dy;
  const after = -x - before * dx;
  if (before < -1e-6 || after < -1e-6) return undefined;
  return [{ run: before }, curve, { run: after }].filter((piece) => !('run' in piece) || piece.run > 1e-6);
}

/** The grid points that new road should keep off: all near the old road, except round its two ends. */
function takenBy(points: readonly Point[], width: number): (at: Point) => boolean {
  const line = new Line(points, false);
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
export function closingPieces(pieces: readonly Piece[], width: number): readonly Piece[] | undefined {
  const { points, ends } = layAll(pieces);
  const taken = takenBy(points, width);
  const queue = new FlatQueue<Way>();
  const extend = (way: Way, more: readonly Piece[]): void => {
    const laid = layAll(more, way.end);
    const line = new Line(laid.points, false);
    const overlap = line.every(1).filter(taken).length;
    const turns = more.reduce((sum, piece) => sum + ('turn' in piece ? Math.abs(piece.turn) : 0), 0);
    const cost = way.cost + line.length + overlap * OVERLAP + more.length * PIECE_COST + turns * TURN_COST;
    const end = laid.ends.at(-1)!;
    queue.push({ end, pieces: [...way.pieces, ...more], cost }, cost + 1.3 * distance(end.at, FIRST_END.at));
  };
  queue.push({ end: ends.at(-1)!, pieces: [], cost: 0 }, 0);
  const seen = new Set<string>();
  for (let steps = 0, tries = 0; steps < MOST_STEPS && tries < MOST_TRIES && queue.length > 0; ) {
    const way = queue.pop()!;
    if (meetsStart(way.end)) {
      const shape = assemble([...pieces, ...way.pieces], width);
      if (canBeRaced(shape)) return way.pieces;
      tries++;
      continue;
    }
    const place = `${way.end.at.map((n) => Math.round((2 * n) / RADIUS))},${way.end.heading & 7}`;
    if (seen.has(place)) continue;
    seen.add(place);
    steps++;
    const last = lastStretch(way.end);
    if (last) extend(way, last);
    for (const piece of PIECES) extend(way, [piece]);
  }
  return undefined;
}

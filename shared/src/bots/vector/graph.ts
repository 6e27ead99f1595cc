import { type Point, SQUARE } from '../../geometry/point';
import { doubled } from '../../solver/int-arrays';
import { gateDistances } from '../../track/query/distance';
import { drive } from '../../track/query/drive';
import { pointOf, roadGridOf, spotOf } from '../../track/query/road-grid';
import type { Track } from '../../track/track';
import { gateGapsOf } from './distance-left';
import { PairIndex } from './pair-index';

/** How far behind its last gate a car is followed. Further back it is lost, and has only to turn round. */
const MAX_BEHIND = 4 * SQUARE;
/** Bounds on time and memory. A lap of 2,000 squares at the usual width is within both. */
const MAX_SPOTS = 12_000;
const MAX_MOVES = 1_800_000;

/** Every move that a car can come to make in a lap: a spot, the next gate, and the speed that it leaves with. */
export interface MoveGraph {
  readonly moves: PairIndex;
  /** The moves that can follow move `m` are `next[firstNext[m]]` up to `next[firstNext[m + 1]]`. */
  readonly firstNext: Int32Array;
  readonly next: Int32Array;
  /** The moves that reach the finish line, and how far through each does so. */
  readonly finishing: readonly (readonly [move: number, finishAt: number])[];
}

const speedKey = (dx: number, dy: number): number => (dx << 16) + dy;

/** The number of a move, or -1 if it is not in the graph. */
export function findMove(track: Track, moves: PairIndex, at: Point, gates: number, speed: Point): number {
  const spot = spotOf(roadGridOf(track), at[0], at[1]);
  const count = track.gates.length;
  return moves.find(spot * count + (gates % count), speedKey(speed[0], speed[1]));
}

/** Follows every move from the start, or gives up if there are too many. */
export function moveGraph(track: Track): MoveGraph | undefined {
  const roadGrid = roadGridOf(track);
  if (roadGrid.cells.length > MAX_SPOTS) return undefined;
  const count = track.gates.length;
  const gaps = gateGapsOf(track);
  const course = { track, laps: track.circuit ? 2 : 1 };
  const moves = new PairIndex();
  const finishing: [number, number][] = [];
  let firstNext: Int32Array = new Int32Array(1024);
  let next: Int32Array = new Int32Array(1024);
  let links = 0;

  const branch = (spot: number, gate: number, dx: number, dy: number): void => {
    if (links + 9 > next.length) next = doubled(next);
    for (let y = dy - 1; y <= dy + 1; y++) {
      for (let x = dx - 1; x <= dx + 1; x++) next[links++] = moves.add(spot * count + gate, speedKey(x, y));
    }
  };
  for (const [x, y] of track.startRows.flat()) branch(spotOf(roadGrid, x, y), 0, 0, 0);
  links = 0;

  for (let move = 0; move < moves.size; move++) {
    if (moves.size > MAX_MOVES) return undefined;
    if (move + 1 >= firstNext.length) firstNext = doubled(firstNext);
    const gate = moves.firsts[move]! % count;
    const [x, y] = pointOf(roadGrid, (moves.firsts[move]! - gate) / count);
    const dy = (moves.seconds[move]! << 16) >> 16;
    const dx = (moves.seconds[move]! - dy) >> 16;
    const from: Point = [x * SQUARE, y * SQUARE];
    const to: Point = [(x + dx) * SQUARE, (y + dy) * SQUARE];
    const { gates, exitAt } = drive(course, gate, from, to);
    if (gates >= count) finishing.push([move, drive({ track, laps: 1 }, gate, from, to).finishAt]);
    const spot = spotOf(roadGrid, x + dx, y + dy);
    if (exitAt === Infinity && spot >= 0 && gates < count * course.laps) {
      const ahead = gates % count;
      if (gateDistances(track, ahead)[spot]! <= gaps[ahead]! + MAX_BEHIND) branch(spot, ahead, dx, dy);
    }
    firstNext[move + 1] = links;
  }
  return { moves, firstNext, next, finishing };
}

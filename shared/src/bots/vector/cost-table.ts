import type { Motion } from '../../games/vector/state';
import type { Point } from '../../geometry/point';
import { memo } from '../../memo';
import type { Course } from '../../track/query/drive';
import type { Track } from '../../track/track';
import { findMove, type MoveGraph, moveGraph } from './graph';
import type { PairIndex } from './pair-index';

/** Of two cars that finish in the same round, the earlier in its move wins. That counts for this much of a move. */
const PHOTO_FINISH = 1 / 64;
/** By this many laps from the finish, more laps no longer change which move is best. */
const MAX_LAPS = 4;

export interface CostTable {
  readonly moves: PairIndex;
  /** For one lap left, two and so on: the fewest moves to the finish that begin with each move. */
  readonly laps: readonly Float32Array[];
}

/** The graph's links turned round, less those that cross the line, since they lead into another lap. */
function reversed({ moves, firstNext, next, finishing }: MoveGraph): { first: Int32Array; before: Int32Array } {
  const crosses = new Uint8Array(moves.size);
  for (const [move] of finishing) crosses[move] = 1;
  const first = new Int32Array(moves.size + 1);
  const before = new Int32Array(firstNext[moves.size]!);
  const eachLink = (visit: (from: number, to: number) => void): void => {
    for (let move = 0; move < moves.size; move++) {
      if (!crosses[move])
        for (let link = firstNext[move]!; link < firstNext[move + 1]!; link++) visit(move, next[link]!);
    }
  };
  eachLink((_, to) => first[to]!++);
  for (let move = 1; move <= moves.size; move++) first[move]! += first[move - 1]!;
  eachLink((from, to) => {
    before[--first[to]!] = from;
  });
  return { first, before };
}

/** A breadth-first search back from the line through one lap, given the costs of the lap after it. */
function searchBackwards(
  graph: MoveGraph,
  { first, before }: ReturnType<typeof reversed>,
  after?: Float32Array,
): Float32Array {
  const costs = new Float32Array(graph.moves.size).fill(Infinity);
  const byCost: number[][] = [];
  const settle = (move: number, cost: number): void => {
    const known = costs[move]!;
    if (cost >= known) return;
    costs[move] = cost;
    if (known < Infinity) return;
    const whole = Math.floor(cost);
    byCost[whole] ??= [];
    byCost[whole].push(move);
  };
  for (const [move, finishAt] of graph.finishing) {
    const onward = graph.next.subarray(graph.firstNext[move], graph.firstNext[move + 1]);
    settle(move, 1 + (after ? Math.min(...Array.from(onward, (next) => after[next]!)) : finishAt * PHOTO_FINISH));
  }
  for (let cost = 1; cost < byCost.length; cost++) {
    for (const move of byCost[cost] ?? []) {
      for (let link = first[move]!; link < first[move + 1]!; link++) settle(before[link]!, costs[move]! + 1);
    }
  }
  return costs;
}

/** Null where the track has too many moves to list. */
export function buildCostTable(track: Track, maxLaps: number): CostTable | null {
  const graph = moveGraph(track);
  if (!graph) return null;
  const links = reversed(graph);
  const laps: Float32Array[] = [];
  while (laps.length < (track.circuit ? maxLaps : 1)) laps.push(searchBackwards(graph, links, laps.at(-1)));
  return { moves: graph.moves, laps };
}

export const costTableOf: (track: Track) => CostTable | null = memo((track) => buildCostTable(track, MAX_LAPS));

/**
 * The fewest moves to the finish for a car that leaves with this speed. Infinity if it must crash or stray, or if the
 * table does not cover it. With many laps left it counts only the next few.
 */
export function tableCost(
  { track, laps }: Course,
  { at, gates }: Pick<Motion, 'at' | 'gates'>,
  speed: Point,
  table: CostTable | null = costTableOf(track),
): number {
  if (!table) return Infinity;
  const lapsLeft = Math.min(table.laps.length, laps - Math.floor(gates / track.gates.length));
  return table.laps[lapsLeft - 1]![findMove(track, table.moves, at, gates, speed)] ?? Infinity;
}

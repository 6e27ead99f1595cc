import { STEP } from '../../games/delta/placement/shapes';
import { length, type Point, SQUARE } from '../../geometry/point';
import type { Road } from '../../geometry/road';
import { gateDistances, NO_ROAD } from '../../track/query/distance';
import { gatesOf, roadOf } from '../../track/query/road';
import { roadGridOf, spotOf } from '../../track/query/road-grid';
import type { Track } from '../../track/track';

/** Millimetres between nodes. An 8 cm leg is then 7 steps along a row, and almost exactly 5 along a diagonal. */
const FINE = 80 / 7;
/** A track that is too big for that takes a multiple of this. */
const COARSE = 20;
const MOST_NODES = 25_000;
/** Nodes keep this far from the edge, so that a line planned on them survives rounding. */
const MARGIN = 2;
/** How far behind its last gate a car can be and still be on the lattice. */
const BEHIND = 300;
/** On a circuit the lattice runs on for so many gates into the next lap. */
const RUN_ON = 2;

export const OFF = -1;

/** The road between two gates. Where the road crosses itself, each stretch has its own nodes. */
export interface Stretch {
  readonly first: number;
  readonly nodes: Map<number, number>;
}

/** The road as a grid of nodes, on which a bot can try a move in a few array reads. */
export interface Lattice {
  readonly track: Track;
  readonly pitch: number;
  readonly stretches: readonly Stretch[];
  /** The node past the last stretch, which leads only to itself. */
  readonly end: number;
  /** For node * 8 + heading: the next node, or OFF. */
  readonly next: Int32Array;
  /** For each node, roughly its distance by road to the end of its stretch. */
  readonly toGate: readonly number[];
}

const SPAN = 2 ** 16;

export const keyOf = (column: number, row: number): number => row * SPAN + column;

function roughDistance(track: Track, field: Int32Array, x: number, y: number): number {
  const roadGrid = roadGridOf(track);
  let best = NO_ROAD;
  for (let corner = 0; corner < 4; corner++) {
    const column = Math.floor(x / SQUARE) + (corner & 1);
    const row = Math.floor(y / SQUARE) + (corner >> 1);
    const onward = field[spotOf(roadGrid, column, row)] ?? NO_ROAD;
    best = Math.min(best, onward + length(column * SQUARE - x, row * SQUARE - y));
  }
  return best;
}

function hasRoom({ edges }: Road, at: Point): boolean {
  for (let i = edges.near(at[0], at[1], at[0], at[1], MARGIN); i-- > 0;) {
    const [x, y] = edges.closest(edges.found[i]!, at[0], at[1]);
    if (length(x - at[0], y - at[1]) < MARGIN) return false;
  }
  return true;
}

/** Floods one stretch from its entries, and returns the steps that pass its gate, as [link, column, row]. */
function flood(
  track: Track,
  gate: number,
  pitch: number,
  entries: readonly (readonly number[])[],
  { nodes, first }: Stretch,
  next: number[],
  toGate: number[],
): number[][] {
  const road = roadOf(track);
  const line = gatesOf(track)[gate]!;
  const field = gateDistances(track, gate);
  const cells: Point[] = [];
  const reach = (column: number, row: number, limit: number): number => {
    const known = nodes.get(keyOf(column, row));
    if (known !== undefined) return known;
    if (!hasRoom(road, [column * pitch, row * pitch])) return OFF;
    const distance = roughDistance(track, field, column * pitch, row * pitch);
    if (distance > limit) return OFF;
    nodes.set(keyOf(column, row), toGate.length);
    cells.push([column, row]);
    next.push(OFF, OFF, OFF, OFF, OFF, OFF, OFF, OFF);
    return toGate.push(distance) - 1;
  };
  for (const [link, column, row] of entries) {
    const node = reach(column!, row!, NO_ROAD - 1);
    if (link !== OFF) next[link!] = node;
  }
  const limit = toGate.slice(first).reduce((a, b) => Math.max(a, b), 0) + BEHIND;
  const exits: number[][] = [];
  for (let i = 0; i < cells.length; i++) {
    const [column, row] = cells[i]!;
    const [x, y] = [column * pitch, row * pitch];
    const open = road.edges.near(x, y, x, y, pitch) === 0;
    const byGate = toGate[first + i]! < 2 * (SQUARE + pitch);
    for (let heading = 0; heading < 8; heading++) {
      const dx = STEP[heading]![0];
      const dy = STEP[heading]![1];
      const link = (first + i) * 8 + heading;
      if (byGate && line.touch(x, y, x + dx * pitch, y + dy * pitch) <= 1) {
        if (road.exit(x, y, x + dx * pitch, y + dy * pitch) > 1) exits.push([link, column + dx, row + dy]);
      } else if (open || road.exit(x, y, x + dx * pitch, y + dy * pitch) > 1) {
        next[link] = reach(column + dx, row + dy, limit);
      }
    }
  }
  return exits;
}

export function latticeOf(track: Track): Lattice {
  const area = roadGridOf(track).cells.length * SQUARE * SQUARE;
  const finest = Math.sqrt(area / MOST_NODES);
  const pitch = finest <= FINE ? FINE : COARSE * Math.ceil(finest / COARSE);
  const stretches: Stretch[] = [];
  const next: number[] = [];
  const toGate: number[] = [];
  let entries = track.grid.flatMap(({ at }) => {
    const [column, row] = [Math.round(at[0] / pitch), Math.round(at[1] / pitch)];
    return roadOf(track).clear(at, [column * pitch, row * pitch]) ? [[OFF, column, row]] : [];
  });
  for (let gate = 0; gate < track.gates.length + (track.circuit ? RUN_ON : 0); gate++) {
    const stretch = { first: toGate.length, nodes: new Map<number, number>() };
    stretches.push(stretch);
    entries = flood(track, gate % track.gates.length, pitch, entries, stretch, next, toGate);
  }
  const end = toGate.length;
  for (const [link] of entries) next[link!] = end;
  next.push(...STEP.map(() => end));
  return { track, pitch, stretches, end, next: Int32Array.from(next), toGate };
}

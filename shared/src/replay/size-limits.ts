import { length, SQUARE } from '../geometry/point';
import { edgesOf } from '../geometry/road';
import { MAX_LENGTH } from '../track/format/limits';
import { roadGridOf } from '../track/query/road-grid';
import type { Track } from '../track/track';

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The box round a list of x, y, x, y… */
export function boundsOf(list: readonly number[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < list.length; i += 2) {
    left = Math.min(left, list[i]!);
    right = Math.max(right, list[i]!);
    top = Math.min(top, list[i + 1]!);
    bottom = Math.max(bottom, list[i + 1]!);
  }
  return { left, top, right, bottom };
}

// Each is well beyond any track that the compiler makes. Lengths and areas are in squares.
const MOST_OUTLINE = 500_000;
const MOST_IN_A_SQUARE = 200;
const MOST_ROUTE = 100 * MAX_LENGTH;
const MOST_GATE_AREA = 3_000_000;
const MOST_DISTANCES = 30_000_000;

/** Whether the segments are too long in all, or so crowded that every path would be checked against hundreds. */
function isTangled(ends: readonly number[]): boolean {
  const crowds = new Map<number, number>();
  let outline = 0;
  for (let i = 0; i < ends.length; i += 4) {
    const [x, y] = [ends[i]! / SQUARE, ends[i + 1]! / SQUARE];
    const [dx, dy] = [ends[i + 2]! / SQUARE - x, ends[i + 3]! / SQUARE - y];
    const squares = Math.max(1, Math.ceil(length(dx, dy)));
    outline += squares;
    if (outline > MOST_OUTLINE) return true;
    for (let n = 0; n < squares; n++) {
      const square = Math.floor(x + (dx * n) / squares) * 2 ** 16 + Math.floor(y + (dy * n) / squares);
      const crowd = (crowds.get(square) ?? 0) + 1;
      if (crowd > MOST_IN_A_SQUARE) return true;
      crowds.set(square, crowd);
    }
  }
  return false;
}

const areaOf = ({ left, top, right, bottom }: Bounds): number => ((right - left) / SQUARE) * ((bottom - top) / SQUARE);

/** Whether a track from a file would take unreasonable time or memory to draw or to race on. */
export function exceedsSizeLimits(track: Track): boolean {
  const { edge, gates, route } = track;
  const way = route.reduce((sum, [x, y], i) => sum + length(x - route.at(i - 1)![0], y - route.at(i - 1)![1]), 0);
  return (
    way / SQUARE > MOST_ROUTE ||
    isTangled([...edgesOf(edge), ...gates.flat()]) ||
    gates.reduce((sum, gate) => sum + areaOf(boundsOf(gate)), 0) > MOST_GATE_AREA ||
    (areaOf(boundsOf(edge.flat())) * gates.length > MOST_DISTANCES &&
      roadGridOf(track).cells.length * gates.length > MOST_DISTANCES)
  );
}

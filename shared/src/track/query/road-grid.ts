import { length, type Point, SQUARE } from '../../geometry/point';
import { memo } from '../../memo';
import type { Track } from '../track';
import { roadOf } from './road';

/** Steps between grid points, with knight's moves to keep distances within 3% of true. Opposites are 8 apart. */
const HALF: readonly Point[] = [
  [1, 0],
  [2, 1],
  [1, 1],
  [1, 2],
  [0, 1],
  [-1, 2],
  [-1, 1],
  [-2, 1],
];
export const STEPS: readonly Point[] = [...HALF, ...HALF.map(([x, y]): Point => [-x, -y])];
export const STEP_LENGTHS: readonly number[] = STEPS.map(([x, y]) => Math.round(length(x, y) * SQUARE));

/** The grid points that can be reached from the start. Plain arrays, so that a worker can make one and hand it over. */
export interface RoadGrid {
  /** The box round the track, in squares. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** For each cell of the box, its spot number, or -1 off the road. */
  readonly spotAt: Int32Array;
  /** For each spot, its cell. */
  readonly cells: Int32Array;
  /** For each spot, a bit for each of `STEPS` that stays on the road. */
  readonly links: Uint16Array;
  /** For each gate, each spot's distance from it by road. Filled in as needed. */
  readonly toGate: (Int32Array | undefined)[];
}

function buildRoadGrid(track: Track): RoadGrid {
  const road = roadOf(track);
  const left = Math.floor(road.edges.left / SQUARE);
  const top = Math.floor(road.edges.top / SQUARE);
  const width = Math.ceil(road.edges.right / SQUARE) - left + 1;
  const height = Math.ceil(road.edges.bottom / SQUARE) - top + 1;
  const spotAt = new Int32Array(width * height).fill(-1);
  const cells: number[] = [];
  const links: number[] = [];
  const reach = (cell: number): number => {
    if (spotAt[cell] === -1) {
      spotAt[cell] = cells.push(cell) - 1;
      links.push(0);
    }
    return spotAt[cell]!;
  };
  for (const [x, y] of track.startRows.flat()) reach((y - top) * width + x - left);
  for (let spot = 0; spot < cells.length; spot++) {
    const cell = cells[spot]!;
    const x = ((cell % width) + left) * SQUARE;
    const y = (Math.floor(cell / width) + top) * SQUARE;
    const open = road.edges.near(x, y, x, y, 2 * SQUARE) === 0;
    for (let step = 0; step < STEPS.length; step++) {
      if (links[spot]! & (1 << step)) continue;
      const dx = STEPS[step]![0];
      const dy = STEPS[step]![1];
      if (!open && road.exit(x, y, x + dx * SQUARE, y + dy * SQUARE) !== Infinity) continue;
      const other = reach(cell + dy * width + dx);
      links[spot]! |= 1 << step;
      links[other]! |= 1 << (step ^ 8);
    }
  }
  return {
    left,
    top,
    width,
    height,
    spotAt,
    cells: Int32Array.from(cells),
    links: Uint16Array.from(links),
    toGate: [],
  };
}

const roadGrids = new WeakMap<Track, RoadGrid>();
export const roadGridOf: (track: Track) => RoadGrid = memo(buildRoadGrid, roadGrids);

/** Takes a grid that was made elsewhere, which spares this thread the work. */
export function adoptRoadGrid(track: Track, made: RoadGrid): void {
  roadGrids.set(track, made);
}

/** The spot at a grid point (in squares), or -1. */
export function spotOf({ left, top, width, height, spotAt }: RoadGrid, x: number, y: number): number {
  return x < left || y < top || x >= left + width || y >= top + height ? -1 : spotAt[(y - top) * width + x - left]!;
}

export function pointOf({ left, top, width, cells }: RoadGrid, spot: number): Point {
  return [(cells[spot]! % width) + left, Math.floor(cells[spot]! / width) + top];
}

import { SQUARE } from '../../geometry/point';
import type { Track } from '../track';

const mm = (...squares: number[]) => squares.map((n) => n * SQUARE);

/** A straight sprint from x = 0 to a finish line at `length`, with y from 0 to `width`, in squares. */
export function strip(length = 40, width = 6): Track {
  return {
    version: 1,
    name: 'Strip',
    circuit: false,
    games: ['vector', 'delta'],
    edge: [mm(-10, 0, length + 2, 0, length + 2, width, -10, width)],
    gates: [mm(length, 0, length, width)],
    startRows: [0, -1].map((x) => Array.from({ length: width - 1 }, (_, y) => [x, y + 1] as const)),
    grid: [0, -120].flatMap((x) => [-90, -30, 30, 90].map((y) => ({ at: [x, (width * SQUARE) / 2 + y], heading: 0 }))),
    route: [0, length].map((x) => [x * SQUARE, (width * SQUARE) / 2]),
    length,
  };
}

/** A clockwise circuit round a block: 40 by 24 squares, with a road 6 wide and the line at x = 16 on the top side. */
export function block(): Track {
  return {
    version: 1,
    name: 'Block',
    circuit: true,
    games: ['vector', 'delta'],
    edge: [mm(0, 0, 40, 0, 40, 24, 0, 24), mm(6, 6, 6, 18, 34, 18, 34, 6)],
    gates: [
      mm(28, 0, 28, 6),
      mm(34, 12, 40, 12),
      mm(28, 18, 28, 24),
      mm(12, 18, 12, 24),
      mm(0, 12, 6, 12),
      mm(16, 0, 16, 6),
    ],
    startRows: [15, 14].map((x) => [1, 2, 3, 4, 5].map((y) => [x, y] as const)),
    grid: [750, 630].flatMap((x) => [60, 120, 180, 240].map((y) => ({ at: [x, y], heading: 0 }))),
    route: [
      [16, 3],
      [37, 3],
      [37, 21],
      [3, 21],
      [3, 3],
      [16, 3],
    ].map(([x, y]) => [x! * SQUARE, y! * SQUARE]),
    length: 104,
  };
}

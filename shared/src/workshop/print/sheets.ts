import { bodyOf, PAPERS, type Paper, RULES_HEIGHT, type Size } from './paper';

/** Millimetres. Any smaller, and two pens' trails cannot be told apart. */
export const SMALLEST_SQUARE = 3;
const LARGEST_SQUARE = 8;

/** How a track is spread over sheets of paper. */
export interface SheetLayout {
  readonly page: Size;
  /** A square's side, in millimetres. */
  readonly square: number;
  /** Sheets across and down. Absent when the track shares one page with the rules. */
  readonly split?: Size;
  /** Squares across and down each sheet. */
  readonly squares: Size;
}

function besideRules(page: Size, [across, down]: Size): SheetLayout {
  const [width, body] = bodyOf(page);
  const height = body - RULES_HEIGHT;
  const square = Math.min(LARGEST_SQUARE, width / across, height / down);
  const fitting = (room: number, least: number): number => Math.max(least, Math.floor(room / square));
  return { page, square, squares: [fitting(width, across), fitting(height, down)] };
}

function splitOver(page: Size, [across, down]: Size): Required<SheetLayout> {
  const [width, height] = bodyOf(page);
  const sheets = (squares: number, room: number): number => Math.ceil(squares / Math.floor(room / SMALLEST_SQUARE));
  const split: Size = [sheets(across, width), sheets(down, height)];
  const squares: Size = [Math.ceil(across / split[0]), Math.ceil(down / split[1])];
  return { page, split, squares, square: Math.min(LARGEST_SQUARE, width / squares[0], height / squares[1]) };
}

/** The fewest sheets on which a track of this many squares can be played, and then the largest squares. */
export function layOutSheets(track: Size, paper: Paper): SheetLayout {
  const [short, long] = PAPERS[paper];
  const pages: Size[] = [
    [short, long],
    [long, short],
  ];
  const whole = pages.map((page) => besideRules(page, track)).sort((a, b) => b.square - a.square)[0]!;
  if (whole.square >= SMALLEST_SQUARE) return whole;
  return pages
    .map((page) => splitOver(page, track))
    .sort((a, b) => a.split[0] * a.split[1] - b.split[0] * b.split[1] || b.square - a.square)[0]!;
}

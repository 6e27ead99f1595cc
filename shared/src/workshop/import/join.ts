import { distance, type Point } from '../../geometry/point';
import { Polyline } from '../../track/compile/polyline';
import { sizeOf } from './trace';

type Piece = readonly Point[];

/** Shares of the whole picture's size. A recording may pause and go on; a map's ways meet exactly. */
const PAUSE = 0.08;
const MEET = 0.002;
const MOST_PIECES = 500;

/** The longest road that a file's lines make when those that continue one another are joined. */
export function joinLines(lines: readonly Piece[]): { points: Piece; unused: number } {
  const size = sizeOf(lines.flat());
  const meet = (a: Point | undefined, b: Point | undefined): boolean => distance(a!, b!) <= MEET * size;
  const isLoop = (piece: Piece): boolean => piece.length > 3 && meet(piece[0], piece.at(-1));

  const runs: Point[][] = [];
  const starts = lines.length <= MOST_PIECES ? lines.flatMap((line) => [line[0]!, line.at(-1)!]) : [];
  for (const line of lines) {
    const run = runs.at(-1);
    const end = run?.at(-1);
    const junction = end && starts.filter((other) => meet(other, end)).length > 1 && !meet(end, line[0]);
    if (run && !junction && !isLoop(run) && !isLoop(line) && distance(end!, line[0]!) <= PAUSE * size) {
      for (const point of line) run.push(point);
    } else runs.push([...line]);
  }

  const rest = runs
    .map((run) => ({ run, length: new Polyline(run, false).length }))
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_PIECES)
    .map(({ run }) => run);
  let road = rest.shift()!;
  let used = 1;
  const take = (fits: (piece: Piece) => boolean): Point[] | undefined => {
    const found = rest.findIndex((piece) => !isLoop(piece) && fits(piece));
    return found < 0 ? undefined : rest.splice(found, 1)[0];
  };
  for (; !isLoop(road); used++) {
    const [first, last] = [road[0], road.at(-1)];
    const after = take((piece) => meet(piece[0], last)) ?? take((piece) => meet(piece.at(-1), last))?.reverse();
    const before = after
      ? undefined
      : (take((piece) => meet(piece.at(-1), first)) ?? take((piece) => meet(piece[0], first))?.reverse());
    if (!after && !before) break;
    road = (before ?? []).concat(road, after ?? []);
  }
  return { points: road, unused: runs.length - used };
}

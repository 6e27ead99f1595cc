import FlatQueue from 'flatqueue';
import { type Heading, inMillimetres, type Pose, SQUARE } from '../../geometry/point';
import { edgesOf } from '../../geometry/road';
import type { SquareMap } from '../format/file';
import { MAX_POINTS, MAX_SIDE, MAX_START_SQUARES } from '../format/limits';
import { problem, TrackFault } from '../format/problem';
import type { Track } from '../track';
import { blur, Polyline } from './polyline';
import { Squares } from './squares';
import { lineUp } from './starts';

const NEVER = 2 ** 30;

/** Each square's cost to the nearest of `goals`. `toll` is the price of entering a square, or 0 if it is shut. */
function costsTo(squares: Squares, goals: readonly number[], toll: (cell: number) => number): Int32Array {
  const costs = new Int32Array(squares.marks.length).fill(NEVER);
  const queue = new FlatQueue<number>();
  for (const goal of goals) {
    costs[goal] = 0;
    queue.push(goal, 0);
  }
  while (queue.length > 0) {
    const cost = queue.peekValue()!;
    const cell = queue.pop()!;
    if (cost > costs[cell]!) continue;
    for (let way = 0; way < 8; way++) {
      const next = cell + squares.around[way]!;
      if (costs[next]! <= cost) continue;
      const price = toll(next) * (way % 2 ? 14 : 10);
      if (price === 0 || cost + price >= costs[next]!) continue;
      costs[next] = cost + price;
      queue.push(next, cost + price);
    }
  }
  return costs;
}

/** For each square: 0 for wall, 1 beside a wall, 2 with road on its four sides, and 3 with two squares of it. */
function roomOf({ marks, around }: Squares): Uint8Array {
  const room = new Uint8Array(marks.length).map((_, cell) => (marks[cell] === '#' ? 0 : 1));
  const sides = around.filter((_, way) => way % 2 === 0);
  for (const level of [1, 2]) {
    for (let cell = 0; cell < room.length; cell++) {
      if (room[cell] === level && sides.every((step) => room[cell + step]! >= level)) room[cell]!++;
    }
  }
  return room;
}

/** Delta's places, on the start squares that a road three squares wide joins to the finish. */
function gridOn(squares: Squares, room: Uint8Array, starts: readonly number[], finish: readonly number[]): Pose[] {
  const block = [0, ...squares.around];
  const byFinish = new Set<number>();
  for (const cell of finish) for (const step of block) if (room[cell + step]! >= 2) byFinish.add(cell + step);
  const wide = costsTo(squares, [...byFinish], (cell) => (room[cell]! >= 2 ? 1 : 0));
  const served = starts.filter((cell) => block.some((step) => wide[cell + step]! < NEVER));
  if (served.length === 0) return [];
  const costs = costsTo(squares, finish, (cell) => Math.min(1, room[cell]!));
  served.sort((a, b) => costs[a]! - costs[b]!);
  let best = { grid: [] as Pose[], score: 0 };
  squares.around.forEach((step, heading) => {
    const open = (cell: number): boolean => [1, 2, 3].every((n) => room[cell + n * step]);
    const gain = (cell: number): number => (costs[cell]! - costs[cell + 3 * step]!) / (heading % 2 ? 14 : 10);
    const facing = served.filter((cell) => open(cell) && gain(cell) > 0);
    const places = facing.map((cell) => inMillimetres(squares.point(cell)));
    const grid = lineUp(places, heading as Heading);
    const score = grid.reduce((sum, { at }) => sum + gain(facing[places.indexOf(at)]!), 0);
    if (score > best.score) best = { grid, score };
  });
  return best.grid;
}

export function compileMap(name: string, { rows }: SquareMap): Track {
  if (rows.length > MAX_SIDE || rows.some((row) => row.length > MAX_SIDE)) {
    throw new TrackFault(problem('too-large.map', { most: MAX_SIDE }));
  }
  const squares = new Squares(rows);
  const marked = squares.marked('S');
  const finish = squares.marked('F');
  if (marked.length === 0) throw new TrackFault(problem('no-start.map'));
  if (finish.length === 0) throw new TrackFault(problem('no-finish'));
  if (marked.length > MAX_START_SQUARES) {
    throw new TrackFault(problem('too-large.starts', { most: MAX_START_SQUARES }));
  }
  const room = roomOf(squares);
  const edge = squares.outline((cell) => room[cell]! > 0);
  const goal = squares.outline((cell) => squares.marks[cell] === 'F');
  if ([...edge, ...goal].reduce((sum, ring) => sum + ring.length / 2, 0) > MAX_POINTS) {
    throw new TrackFault(problem('too-large.walls'));
  }

  // Squares near a wall cost more, which keeps the route's arrows in the middle of the road.
  const tolls = [0, 4, 2, 1];
  const costs = costsTo(squares, finish, (cell) => tolls[room[cell]!]!);
  const starts = marked.filter((cell) => costs[cell]! < NEVER);
  if (starts.length === 0) {
    throw new TrackFault({ ...problem('no-finish.unreachable'), at: squares.point(marked[0]!) });
  }
  let cell = starts[starts.length >> 1]!;
  const cells = [cell];
  while (costs[cell]! > 0) {
    const toll = tolls[room[cell]!]!;
    cell += squares.around.find((step, way) => costs[cell + step]! + toll * (way % 2 ? 14 : 10) === costs[cell])!;
    cells.push(cell);
  }
  // The steps from square to square are smoothed out where there is room.
  let route = cells.map((passed) => squares.point(passed));
  for (let pass = 0; pass < 3; pass++) route = blur(route, false, (i) => (room[cells[i]!]! > 1 ? 0.5 : 0));

  const grid = gridOn(squares, room, starts, finish);
  return {
    version: 1,
    name,
    circuit: false,
    games: grid.length > 0 ? ['vector', 'delta'] : ['vector'],
    edge,
    gates: [edgesOf(goal)],
    startRows: [starts.map((start) => squares.point(start))],
    grid,
    route: route.map(([x, y]) => [Math.round(x * SQUARE), Math.round(y * SQUARE)]),
    length: Math.round(new Polyline(route, false).length),
  };
}

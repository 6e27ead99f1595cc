import * as fc from 'fast-check';
import { landings } from '../games/vector/landings';
import { compileTrack } from '../track/compile/compile';
import { block, strip } from '../track/testing/tracks';
import { solve, solveIfAble } from './solve';
import { mapTrack, strewnMap } from './testing/maps';
import { plainSearch } from './testing/plain';

/** Solves, checks that the line is a legal race of that many moves, and gives the moves. */
function solved(track, laps = 1, from = undefined) {
  const { moves, line } = solve(track, laps, from);
  if (moves === null) return moves;
  expect(line).toHaveLength(moves + 1);
  expect(from ? [from.at] : track.startRows.flat()).toContainEqual(line[0]);
  let car = from ?? { at: line[0], speed: [0, 0], gates: 0 };
  for (const point of line.slice(1)) {
    car = landings({ track, laps }, car).find(({ at, status }) => `${at}` === `${point}` && status === 'open');
  }
  expect(car.finishAt).toBeLessThanOrEqual(1);
  return moves;
}

const straight = mapTrack(`S${'.'.repeat(17)}F`);

test('a finish 18 squares ahead takes 6 moves from rest, and 2 at speed 8', () => {
  expect(solved(straight)).toBe(6);
  expect(solved(straight, 1, { at: [0, 0], speed: [8, 0], gates: 0 })).toBe(2);
});

test('a corridor of squares that meet at their corners can be driven', () => {
  expect(solved(mapTrack('S###', '#.##', '##.#', '###F'))).toBe(2);
});

test('there is no way past a thin wall, or for a car that must crash', () => {
  const walled = {
    ...strip(),
    edge: [
      [0, 0, 500, 0, 500, 300, 0, 300],
      [510, 0, 2100, 0, 2100, 300, 510, 300],
    ],
  };
  expect(solve({ ...walled, startRows: [[[1, 3]]] })).toEqual({ moves: null, line: [] });
  expect(solved(block(), 1, { at: [30, 3], speed: [9, 0], gates: 1 })).toBeNull();
});

test('a car that has finished needs no moves', () => {
  expect(solve(straight, 1, { at: [20, 0], speed: [6, 0], gates: 1 }).moves).toBe(0);
});

test('a search that would outgrow its memory says so', () => {
  expect(() => solve(strip(200, 40), 1, undefined, 100_000)).toThrow('too large to solve');
  expect(solveIfAble(strip(200, 40), 1, undefined, 100_000)).toBeUndefined();
});

describe('agrees with a plain breadth-first search', () => {
  const speed = fc.tuple(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -3, max: 3 }));
  const agree = (track, laps, from) => expect(solved(track, laps, from)).toBe(plainSearch(track, laps, from));

  test('on random maps, from rest and at speed', async () => {
    const size = fc.tuple(fc.integer({ min: 2, max: 45 }), fc.integer({ min: 1, max: 7 }));
    await fc.assert(
      fc.property(fc.string(), size, fc.constantFrom(0.1, 0.3, 0.6), speed, (seed, [width, height], walls, moving) => {
        const track = strewnMap(seed, width, height, walls);
        agree(track);
        agree(track, 1, { at: track.startRows[0][0], speed: moving, gates: 0 });
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('round an island with slanting edges, with gates anywhere, over laps', async () => {
    const near = (...corners) =>
      fc.tuple(...corners.map((mm) => fc.integer({ min: -3, max: 3 }).map((n) => mm + n * 12 + (n % 2))));
    const gates = fc.array(
      fc.array(
        fc.integer({ min: 0, max: 20 }).map((n) => n * 25),
        { minLength: 4, maxLength: 4 },
      ),
      { minLength: 1, maxLength: 3 },
    );
    const [outer, island] = [near(0, 0, 500, 0, 500, 400, 0, 400), near(150, 150, 150, 250, 350, 250, 350, 150)];
    await fc.assert(
      fc.property(outer, island, gates, fc.integer({ min: 1, max: 3 }), (edge, hole, lap, laps) => {
        agree({ ...block(), edge: [edge, hole], gates: lap, startRows: [[[1, 1]]] }, laps);
      }),
      { seed: 2, numRuns: 25 },
    );
  });

  test('on two laps of a compiled circuit', () => {
    const points = [
      [0, 0],
      [14, 1],
      [16, 10],
      [3, 12],
    ];
    const shape = { kind: 'line', points, width: 2.5, closed: true, smooth: true };
    agree(compileTrack({ name: 'Loop', shape }), 2);
  });
});

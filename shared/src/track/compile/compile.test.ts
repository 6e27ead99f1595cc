import * as fc from 'fast-check';
import { inMillimetres, type Point } from '../../geometry/point';
import { drive } from '../query/drive';
import { roadOf } from '../query/road';
import { map, road } from '../testing/files';
import { fieldSize } from '../track';
import { compileTrack } from './compile';
import { COMPASS } from './starts';

const BOX = '10,0 40,0 40,20 0,20 0,0';

describe('a centre line', () => {
  test('becomes a road of steady width, with the edge belonging to it', () => {
    const tarmac = roadOf(compileTrack(road(BOX, { width: 6 })));
    expect([150, 151, -150, -151].map((y) => tarmac.contains([1000, y]))).toEqual([true, false, true, false]);
    expect(tarmac.clear([1000, 0], [1000, 1000])).toBe(false);
  });

  test("has a circuit's start line as its last gate, just wider than the road", () => {
    expect(compileTrack(road(BOX, { width: 6 })).gates.at(-1)).toEqual([500, -154, 500, 154]);
  });

  test('lines Delta cars up four abreast, 6 cm apart and 5 cm behind the line, with the next row 12 cm back', () => {
    const rows = [450, 330].flatMap((x) => [-90, -30, 30, 90].map((y) => ({ at: [x, y], heading: 0 })));
    expect(compileTrack(road(BOX)).grid).toEqual(rows);
  });

  test('takes fewer abreast when narrow, and under three squares is for Vector only', () => {
    expect(compileTrack(road(BOX, { width: 3 })).grid.filter(({ at }) => at[0] === 450)).toHaveLength(2);
    expect(compileTrack(road(BOX, { width: 2.5 }))).toMatchObject({ games: ['vector'], grid: [] });
  });

  test('has room for eight cars behind a start line at any angle', async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 0, max: 359 }), fc.integer({ min: 6, max: 16 }), (degrees, halves) => {
        const [dx, dy] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
        const corners = [20, 0, 50, 0, 50, 30, 0, 30, 0, 0];
        const turned = [0, 2, 4, 6, 8].map((i): Point => {
          const [x, y] = [corners[i]! - 20, corners[i + 1]!];
          return [x * dx - y * dy, x * dy + y * dx];
        });
        const track = compileTrack(road(turned, { width: halves / 2 }));
        expect([fieldSize(track, 'vector'), fieldSize(track, 'delta')]).toEqual([8, 8]);
        for (const at of [...track.startRows.flat().map(inMillimetres), ...track.grid.map((pose) => pose.at)]) {
          expect(at[0] * dx + at[1] * dy).toBeLessThan(0);
          expect(roadOf(track).contains(at)).toBe(true);
        }
        const [x, y] = COMPASS[track.grid[0]!.heading]!;
        expect(x * dx + y * dy).toBeGreaterThan(0.92);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test('moves a start that is in a crossing to clear road', () => {
    const track = compileTrack(road('20,10 40,20 40,0 0,20 0,0'));
    expect(Math.abs(track.route[0]![0] - 1000)).toBeGreaterThan(200);
  });

  test('that is open is a sprint, with its grid on the road behind the start', () => {
    const track = compileTrack(road('0,0 40,0', { closed: false }));
    expect(track).toMatchObject({ circuit: false, length: 34 });
    expect(track.grid).toHaveLength(8);
    expect(drive({ track, laps: 1 }, 0, [200, 0], [2000, 0]).finishAt).toBeLessThan(1);
  });
});

describe('a map', () => {
  test('has a grid point at the centre of each square, and the outline of its finish as its only gate', () => {
    const track = compileTrack(map('S..F'));
    expect(track).toMatchObject({ circuit: false, games: ['vector'], startRows: [[[0, 0]]], length: 3 });
    expect(track.edge).toEqual([[175, -25, 175, 25, -25, 25, -25, -25]]);
    expect(track.gates).toHaveLength(1);
    expect(drive({ track, laps: 1 }, 0, [0, 0], [250, 0]).finishAt).toBe(0.5);
  });

  test('can be driven through squares that meet only at a corner', () => {
    const track = compileTrack(map('S##', '#.#', '##F'));
    expect(drive({ track, laps: 1 }, 0, [0, 0], [100, 100]).finishAt).toBe(0.75);
  });

  test('is road exactly where its squares are', async () => {
    const rows = fc.array(fc.stringMatching(/^[#.]{6}$/), { minLength: 1, maxLength: 6 });
    await fc.assert(
      fc.property(rows, (drawn) => {
        const tarmac = roadOf(compileTrack(map(...drawn, 'SF')));
        const seen = drawn.map((row, y) => [...row].map((_, x) => (tarmac.contains([x * 50, y * 50]) ? '.' : '#')));
        expect(seen.map((row) => row.join(''))).toEqual(drawn);
      }),
      { seed: 1 },
    );
  });

  test('puts Delta cars on start squares, facing along the road, and never nose to tail on top of each other', () => {
    const { grid } = compileTrack(map('F.......SS', 'F.......SS', 'F.......SS'));
    expect(grid).toEqual([0, 50, 100].map((y) => ({ at: [400, y], heading: 4 })));
  });

  test('is for Vector only if any part of the way is narrow', () => {
    expect(compileTrack(map('S....#...F', 'S........F', 'S....#...F')).games).toEqual(['vector']);
  });
});

import * as fc from 'fast-check';
import { distance, type Point } from '../../geometry/point';
import { map, road } from '../testing/files';
import { skippable } from '../testing/skips';
import { checkTrack } from './check';
import { easeApart } from './ease';
import { crossingsOf } from './nearness';
import { Polyline } from './polyline';

const PINCHED = '10,0 60,0 60,20 45,20 30,3 15,20 0,20 0,0';
const pointsOf = (line: string) => (road(line).shape as { points: readonly Point[] }).points;

test.each([
  ['too-narrow', road('0,0 40,0 40,20', { width: 1.5 })],
  ['too-short', road('0,0 8,0 8,8')],
  ['too-short', road([])],
  ['too-short', road('3,3 3,3 3,3')],
  ['too-large', road('0,0 1001,0 500,20')],
  ['too-large', road('0,0 900,0 900,900 0,900')],
  ['too-large', road('0,0 90,0 90,90', { width: 40 })],
  ['too-large', map(`S${'.'.repeat(999)}F`)],
  ['merge', road('0,0 60,0')],
  ['merge', road('10,0 100,14 100,0 0,14 0,0')],
  ['no-start', map('..F')],
  ['no-finish', map('S..')],
  ['no-finish', map('S.#.F', '..#..')],
])('a track that is %s is refused', (kind, file) => {
  const { track, problems } = checkTrack(file);
  expect([track, problems[0]?.kind]).toEqual([undefined, kind]);
});

test('roads that merge into a short cut are pointed at', () => {
  expect(distance(checkTrack(road(PINCHED)).problems[0]!.at!, [30, 0])).toBeLessThan(6);
});

test('a start square that is walled in is left out, with a warning', () => {
  const { track, warnings } = checkTrack(map('S#S.F'));
  expect(track!.startRows).toEqual([[[2, 0]]]);
  expect(warnings.join()).toMatch(/no road to the finish/);
});

describe('easing', () => {
  const style = { width: 5.5, closed: true };

  test('parts roads that merge, and leaves the rest where it was', () => {
    const eased = easeApart(pointsOf(PINCHED), style);
    expect(checkTrack(road(eased)).problems).toEqual([]);
    expect(Math.min(...eased.map((point) => distance(point, [60, 10])))).toBeLessThan(1);
  });

  test('keeps a shallow crossing, and makes it square enough', () => {
    const eased = easeApart(pointsOf('10,1 100,14 100,0 0,14 0,0'), style);
    expect(checkTrack(road(eased)).problems).toEqual([]);
    expect(crossingsOf(new Polyline(eased, true).every(1), true, 1.1)).toHaveLength(1);
  });
});

test('any line that passes the check has no part that can be skipped', async () => {
  const point = fc.tuple(fc.integer({ min: 0, max: 60 }), fc.integer({ min: 0, max: 45 }));
  await fc.assert(
    fc.property(
      fc.array(point, { minLength: 3, maxLength: 6 }),
      fc.boolean(),
      fc.boolean(),
      (points, closed, smooth) => {
        const { track } = checkTrack(road(points, { closed, smooth, width: 4 }));
        fc.pre(track !== undefined);
        // The inside of the sharpest corner allowed is a width and a half from its point.
        expect(skippable(track!, 7)).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 15 },
  );
});

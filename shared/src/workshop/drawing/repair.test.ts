import * as fc from 'fast-check';
import { lineOf } from '../../track/compile/polyline';
import type { CentreLine } from '../../track/format/file';
import { dragged, gripAt } from './edits';
import { roadFromStroke } from './pen';
import { canBeRaced, repaired, resized } from './repair';
import { through } from './testing/strokes';

const road = (corners: string): CentreLine => ({
  kind: 'line',
  points: through(corners),
  width: 5.5,
  closed: true,
  smooth: false,
});
const BOX = roadFromStroke(through('25,0 60,0 60,30 0,30 0,0 23,0'), 5.5)!;

test('stretches that merge are eased apart, and the rest stays', () => {
  const pinched = road('10,0 60,0 60,20 45,20 30,3 15,20 0,20 0,0');
  expect(canBeRaced(pinched)).toBe(false);
  const better = repaired(pinched)!;
  expect(canBeRaced(better)).toBe(true);
  expect(gripAt(better, [60, 10]).missedBy).toBeLessThan(1);
});

test('a loop too small to race is drawn larger', () => {
  expect(canBeRaced(repaired(road('0,0 6,0 6,6 0,6'))!)).toBe(true);
});

test('a road of no length cannot be mended', () => {
  expect(repaired(road('3,3 3,3 3,3'))).toBeUndefined();
});

test('wherever a point is dragged, the road can be mended', async () => {
  const place = fc.tuple(fc.integer({ min: -10, max: 70 }), fc.integer({ min: -10, max: 40 }));
  await fc.assert(
    fc.property(fc.nat(BOX.points.length - 1), place, (index, to) => {
      expect(canBeRaced(repaired(dragged(BOX, index, to))!)).toBe(true);
    }),
    { seed: 6, numRuns: 20 },
  );
});

test.each([100, 600, 2000])('a lap is resized to %i squares', (length) => {
  const sized = resized(BOX, length);
  expect(lineOf(sized).length / length).toBeCloseTo(1, 2);
  expect(canBeRaced(sized)).toBe(true);
});

test('a lap is made no smaller than can be raced', () => {
  expect(canBeRaced(resized(BOX, 20))).toBe(true);
});

import * as fc from 'fast-check';
import { distance } from '../../geometry/point';
import { crossingsOf } from '../../track/compile/nearness';
import { lineOf } from '../../track/compile/polyline';
import type { CentreLine } from '../../track/format/file';
import { gripAt } from './edits';
import { joinedUp, redrawn, roadFromStroke } from './pen';
import { canBeRaced } from './repair';
import { HANDS, scribble, through } from './testing/strokes';

const drawn = (corners: string, width = 5.5) => roadFromStroke(through(corners), width)!;
const passes = (road: CentreLine, x: number, y: number) => gripAt(road, [x, y]).missedBy < 2;
const isClockwise = ({ points }: CentreLine) =>
  points.reduce((area, [x, y], i) => area + points.at(i - 1)![0] * y - x * points.at(i - 1)![1], 0) > 0;

const BOX = '25,0 60,0 60,30 0,30 0,0 23,0';

test.each(HANDS)('any shaky %s becomes a road that can be raced, as wide as was asked', async (hand) => {
  await fc.assert(
    fc.property(fc.nat(), fc.constantFrom(3, 5.5, 8), (seed, width) => {
      const road = roadFromStroke(scribble(hand, String(seed)), width)!;
      expect(road).toMatchObject({ width, closed: hand !== 'wiggle' });
      expect(canBeRaced(road)).toBe(true);
    }),
    { seed: 1, numRuns: 5 },
  );
});

test('the road follows the stroke, and runs the way that it was drawn', () => {
  const road = drawn(BOX);
  expect([passes(road, 30, 0), passes(road, 60, 15), passes(road, 30, 30)]).toEqual([true, true, true]);
  expect(isClockwise(road)).toBe(true);
  expect(isClockwise(roadFromStroke(through(BOX).toReversed(), 5.5)!)).toBe(false);
});

test('a tremble is smoothed away', () => {
  const road = roadFromStroke(through(Array.from({ length: 60 }, (_, x) => `${x},${x % 2}`).join(' ')), 5.5)!;
  for (const [, y] of road.points.slice(1, -1)) expect(Math.abs(y - 0.5)).toBeLessThan(0.1);
});

test.each([
  ['stops short', '25,0 60,0 60,30 0,30 0,0 14,0'],
  ['overshoots', '25,0 60,0 60,30 0,30 0,0 25,1 45,2'],
  ['goes round twice', `${BOX} 60,1 59,30 1,31 0,1 23,1`],
])('a loop that %s is one lap', (_, corners) => {
  const road = drawn(corners);
  expect(road.closed).toBe(true);
  expect(lineOf(road).length / 175).toBeCloseTo(1, 1);
});

test('a spiral is a sprint, with every turn kept', () => {
  const spiral = Array.from({ length: 170 }, (_, i) => (i + 40) / 10).map(
    (turn) => [1.4 * turn * Math.cos(turn), 1.4 * turn * Math.sin(turn)] as const,
  );
  const road = roadFromStroke(spiral, 5.5)!;
  expect(road.closed).toBe(false);
  expect(spiral.every(([x, y]) => passes(road, x, y))).toBe(true);
});

test('a figure of eight keeps its crossing', () => {
  expect(
    crossingsOf(lineOf(drawn('0,15 0,0 15,0 45,30 60,30 60,0 45,0 15,30 0,30 0,17')).every(1), true, 1.2),
  ).toHaveLength(1);
});

test('a start that was drawn in a corner moves to a straight', () => {
  const [start] = drawn('0,0 60,0 60,30 0,30 0,2').points;
  for (const corner of through('0,0 60,0 60,30 0,30')) expect(distance(start!, corner)).toBeGreaterThan(6);
});

test.each(['5,5', '5,5 5,5', '0,0 4,3'])('a slip of the hand (%s) draws nothing', (corners) => {
  expect(drawn(corners)).toBeUndefined();
});

describe('a stroke from road to road', () => {
  const road = drawn(BOX);

  test.each(['45,30 40,15 20,15 15,30', '15,30 20,15 40,15 45,30'])(
    'takes the place of the stretch between, and leaves the start and the direction alone (%s)',
    (corners) => {
      const changed = redrawn(road, through(corners))!;
      expect([passes(changed, 30, 15), passes(changed, 30, 30), passes(changed, 60, 15)]).toEqual([true, false, true]);
      expect(distance(changed.points[0]!, road.points[0]!)).toBeLessThan(0.5);
      expect([canBeRaced(changed), isClockwise(changed)]).toEqual([true, true]);
    },
  );

  test('may take the start line with it', () => {
    const changed = redrawn(road, through('8,0 14,-15 46,-15 52,0'))!;
    expect([passes(changed, 30, -15), passes(changed, 30, 0), passes(changed, 30, 30)]).toEqual([true, false, true]);
    expect([canBeRaced(changed), isClockwise(changed)]).toEqual([true, true]);
  });

  test('leaves both ends of a sprint where they were', () => {
    const changed = redrawn(drawn('0,0 90,0'), through('10,0 25,15 65,15 80,0'))!;
    expect([passes(changed, 0, 0), passes(changed, 45, 15), passes(changed, 90, 0)]).toEqual([true, true, true]);
  });

  test.each([
    ['ends on the grass', '45,30 40,15 20,15'],
    ['is a loop of its own', '30,30 50,45 30,60 10,45 29,31'],
  ])('is no change to the road if it %s', (_, corners) => {
    expect(redrawn(road, through(corners))).toBeUndefined();
  });
});

test.each(['0,0 60,0', '0,30 0,0 50,0 50,30', '0,0 30,0 30,30 60,30'])(
  'the sprint %s closes into a circuit',
  (corners) => {
    const road = joinedUp(drawn(corners));
    expect([road.closed, canBeRaced(road)]).toEqual([true, true]);
  },
);

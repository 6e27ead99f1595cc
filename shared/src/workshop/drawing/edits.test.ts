import * as fc from 'fast-check';
import { distance, type Point } from '../../geometry/point';
import { lineOf, Polyline } from '../../track/compile/polyline';
import type { CentreLine } from '../../track/format/file';
import { dragged, gripAt, handlesOf, reversed, scaled, startingAt, without } from './edits';
import { through } from './testing/strokes';

const BOX = new Polyline(through('0,0 60,0 60,30 0,30'), true).every(3);
const circuit: CentreLine = { kind: 'line', points: BOX, width: 5.5, closed: true, smooth: true };
const sprint: CentreLine = { ...circuit, points: through('0,0 20,0 40,0 60,0'), closed: false };

const anyPlace = fc.tuple(fc.integer({ min: -20, max: 80 }), fc.integer({ min: -20, max: 50 }));
const anyIndex = fc.nat(BOX.length - 1);

test('a dragged point lands where it is put, and the far side of the lap stays', async () => {
  await fc.assert(
    fc.property(anyIndex, anyPlace, (index, to) => {
      const { points } = dragged(circuit, index, to);
      const opposite = (index + BOX.length / 2) % BOX.length;
      expect(points[index]).toEqual(to);
      expect(points[opposite]).toEqual(BOX[opposite]);
    }),
    { seed: 4 },
  );
});

test("a dragged point's neighbours follow, on both sides of the start line", () => {
  const { points } = dragged(circuit, 0, [-8, -8]);
  const moved = (i: number) => distance(points.at(i)!, BOX.at(i)!);
  expect(moved(1)).toBeCloseTo(moved(-1));
  expect(moved(1)).toBeGreaterThan(moved(3));
  expect(moved(3)).toBeGreaterThan(0);
});

test('taking hold of the road finds its nearest place, and hardly changes it', async () => {
  const middle = lineOf(circuit).every(0.1);
  await fc.assert(
    fc.property(anyPlace, (place: Point) => {
      const { shape, index, missedBy } = gripAt(circuit, place);
      expect(Math.abs(missedBy - Math.min(...middle.map((at) => distance(at, place))))).toBeLessThan(0.06);
      expect(distance(shape.points[index]!, place)).toBeLessThan(missedBy + 1.51);
      expect(lineOf(shape).length).toBeCloseTo(lineOf(circuit).length, 0);
    }),
    { seed: 5, numRuns: 40 },
  );
});

test('a grip between two far points adds one between them', () => {
  expect(gripAt(sprint, [30, 2])).toMatchObject({ index: 2, shape: { points: through('0,0 20,0 30,0 40,0 60,0') } });
});

test('handles keep the gap asked for, and a sprint has one at each end', () => {
  expect(handlesOf(circuit, 45)).toEqual([0, 15, 30, 45]);
  expect(handlesOf(sprint, 1000)).toEqual([0, 3]);
});

test("moving a circuit's start keeps all of the lap, and moving a sprint's shortens it", () => {
  const { points } = startingAt(circuit, 7);
  expect(points).toEqual([...BOX.slice(7), ...BOX.slice(0, 7)]);
  expect(startingAt(sprint, 1).points).toEqual(through('20,0 40,0 60,0'));
  expect(startingAt(sprint, 3).points).toEqual(through('40,0 60,0'));
});

test("flipping keeps a circuit's start line, swaps a sprint's ends, and undoes itself", () => {
  expect(reversed(circuit).points.slice(0, 2)).toEqual([BOX[0], BOX.at(-1)]);
  expect(reversed(sprint).points[0]).toEqual([60, 0]);
  for (const road of [circuit, sprint]) expect(reversed(reversed(road))).toEqual(road);
});

test('points can be removed until the road needs all that are left', () => {
  const stripped = (road: CentreLine) => BOX.reduce((left) => without(left, 0), road).points.length;
  expect([stripped(circuit), stripped(sprint)]).toEqual([3, 2]);
});

test('a road is scaled about its middle, and keeps its width', () => {
  expect(scaled(sprint, 2)).toEqual({ ...sprint, points: through('-30,0 10,0 50,0 90,0') });
});

import * as fc from 'fast-check';
import { distance } from '../../geometry/point';
import { lineOf } from '../../track/compile/polyline';
import type { CentreLine } from '../../track/format/file';
import { closingPieces } from './closing';
import { dragged, reversed } from './edits';
import { joinedUp } from './pen';
import { assemble, extended, FIRST_END, lay, layAll, openedUp, PIECES, type Piece, RADIUS, STRAIGHT } from './pieces';
import { canBeRaced } from './repair';

const RIGHT: Piece = { turn: 2 };
const HALF_OVAL = [STRAIGHT, STRAIGHT, STRAIGHT, RIGHT, RIGHT];
const anyPieces = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 10 });

test('a right curve turns clockwise, and two of 45 degrees end where one of 90 does', () => {
  const { end } = lay(FIRST_END, RIGHT);
  expect(end.heading).toBe(2);
  expect(distance(end.at, [RADIUS, RADIUS])).toBeCloseTo(0);
  expect(distance(layAll([{ turn: 1 }, { turn: 1 }]).end.at, end.at)).toBeCloseTo(0);
});

test('pieces join with no gap and no kink', async () => {
  await fc.assert(
    fc.property(anyPieces, (pieces) => {
      const line = lineOf({ ...assemble(pieces, 5.5), closed: false });
      const length = pieces.reduce(
        (sum, p) => sum + ('run' in p ? p.run : (Math.abs(p.turn) * RADIUS * Math.PI) / 4),
        0,
      );
      expect(line.length / length).toBeCloseTo(1, 2);
      for (let far = 1; far < line.length; far++) {
        expect(distance(line.direction(far - 1), line.direction(far))).toBeLessThan(0.2);
      }
    }),
    { seed: 2, numRuns: 30 },
  );
});

test('pieces make a circuit only when the last meets the first, facing the same way', () => {
  expect(assemble([...HALF_OVAL, ...HALF_OVAL], 5.5).closed).toBe(true);
  expect(assemble([...HALF_OVAL, ...HALF_OVAL.slice(0, -1)], 5.5).closed).toBe(false);
  // This comes back to the same point, but from the south.
  const across = [STRAIGHT, RIGHT, RIGHT, RIGHT, STRAIGHT];
  expect(distance(layAll(across).end.at, FIRST_END.at)).toBeCloseTo(0);
  expect(assemble(across, 5.5).closed).toBe(false);
});

test('half an oval is closed with its other half', () => {
  const whole = assemble([...HALF_OVAL, ...closingPieces(assemble(HALF_OVAL, 5.5))!], 5.5);
  expect(whole.closed).toBe(true);
  expect(lineOf(whole).length).toBeCloseTo(6 * RADIUS + 2 * Math.PI * RADIUS, 0);
});

test('any pieces can be closed into a circuit that can be raced, with more pieces or else by hand', async () => {
  await fc.assert(
    fc.property(anyPieces, (pieces) => {
      const more = closingPieces(assemble(pieces, 5.5));
      const road = more ? assemble([...pieces, ...more], 5.5) : joinedUp(assemble(pieces, 5.5));
      expect([road.closed, canBeRaced(road)]).toEqual([true, true]);
    }),
    { seed: 3, numRuns: 12 },
  );
});

const oneByOne = (road: CentreLine, pieces: readonly Piece[]) =>
  pieces.reduce((so, piece) => extended(so, [piece]), road);

test('a road needs no record of its pieces: added one by one, they lie where they would have all together', async () => {
  await fc.assert(
    fc.property(anyPieces, ([first, ...rest]) => {
      const whole = assemble([first!, ...rest], 5.5);
      const { points } = oneByOne(assemble([first!], 5.5), rest);
      fc.pre(points.length === whole.points.length);
      expect(Math.max(...points.map((at, i) => distance(at, whole.points[i]!)))).toBeLessThan(0.06);
    }),
    { seed: 4, numRuns: 100 },
  );
  expect(oneByOne(assemble(HALF_OVAL, 5.5), HALF_OVAL).closed).toBe(true);
});

test('a piece leaves an adjusted road as it was, and carries on the way that its end faces', async () => {
  const offset = fc.integer({ min: -6, max: 6 });
  await fc.assert(
    fc.property(fc.constantFrom(...PIECES), offset, offset, fc.boolean(), (piece, dx, dy, smooth) => {
      const road = { ...dragged(assemble([STRAIGHT, STRAIGHT, STRAIGHT], 4), 3, [21 + dx, dy]), smooth };
      const longer = extended(road, [piece]);
      expect({ ...longer, points: longer.points.slice(0, 4) }).toEqual(road);
      const [line, joint] = [lineOf({ ...longer, smooth: false }), lineOf({ ...road, smooth: false }).length];
      expect(line.length).toBeGreaterThan(joint + 5);
      expect(distance(line.direction(joint - 0.5), line.direction(joint + 0.5))).toBeLessThan(0.2);
    }),
    { seed: 5, numRuns: 100 },
  );
});

test('a road that was bent and flipped is closed with pieces, and keeps every point', () => {
  const road = reversed(dragged(assemble([STRAIGHT, ...HALF_OVAL], 5.5), 2, [14, -2]));
  const whole = extended(road, closingPieces(road)!);
  expect([whole.closed, canBeRaced(whole)]).toEqual([true, true]);
  expect(whole.points.slice(0, road.points.length)).toEqual(road.points);
});

test('opening a circuit takes out its last piece', () => {
  const oval = assemble([...HALF_OVAL, ...HALF_OVAL], 5.5);
  expect(openedUp(oval)).toEqual(assemble([...HALF_OVAL, ...HALF_OVAL.slice(0, -1)], 5.5));
  expect(extended(openedUp(oval), [RIGHT])).toEqual(oval);
});

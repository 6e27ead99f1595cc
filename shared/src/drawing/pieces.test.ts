import fc from 'fast-check';
import { distance } from '../geometry/point';
import { lineOf } from '../track/line';
import { closingPieces } from './closing';
import { canBeRaced } from './mend';
import { joinedUp } from './pen';
import { assemble, FIRST_END, lay, layAll, PIECES, type Piece, RADIUS, STRAIGHT } from './pieces';

const RIGHT: Piece = { turn: 2 };
const HALF_OVAL = [STRAIGHT, STRAIGHT, STRAIGHT, RIGHT, RIGHT];
const anyPieces = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 10 });

test('a right curve turns clockwise, and two of 45 degrees end where one of 90 does', () => {
  const { end } = lay(FIRST_END, RIGHT);
  expect(end.heading).toBe(2);
  expect(distance(end.at, [RADIUS, RADIUS])).toBeCloseTo(0);
  expect(distance(layAll([{ turn: 1 }, { turn: 1 }]).ends.at(-1)!.at, end.at)).toBeCloseTo(0);
});

test('pieces join with no gap and no kink', () => {
  fc.assert(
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
  expect(distance(layAll(across).ends.at(-1)!.at, FIRST_END.at)).toBeCloseTo(0);
  expect(assemble(across, 5.5).closed).toBe(false);
});

test('half an oval is closed with its other half', () => {
  const whole = assemble([...HALF_OVAL, ...closingPieces(HALF_OVAL, 5.5)!], 5.5);
  expect(whole.closed).toBe(true);
  expect(lineOf(whole).length).toBeCloseTo(6 * RADIUS + 2 * Math.PI * RADIUS, 0);
});

test('any pieces can be closed into a circuit that can be raced, with more pieces or else by hand', () => {
  fc.assert(
    fc.property(anyPieces, (pieces) => {
      const more = closingPieces(pieces, 5.5);
      const road = more ? assemble([...pieces, ...more], 5.5) : joinedUp(assemble(pieces, 5.5));
      expect([road.closed, canBeRaced(road)]).toEqual([true, true]);
    }),
    { seed: 3, numRuns: 12 },
  );
});

import * as fc from 'fast-check';
import { bodyOf, RULES_HEIGHT } from './paper';
import { layOutSheets, SMALLEST_SQUARE } from './sheets';

test('a wide track lies on its side, and a tall one stands upright', () => {
  expect(layOutSheets([70, 30], 'a4').page).toEqual([297, 210]);
  expect(layOutSheets([30, 70], 'letter').page).toEqual([215.9, 279.4]);
});

test('a track is split only when one page would make its squares too small', () => {
  expect(layOutSheets([92, 40], 'a4').split).toBeUndefined();
  expect(layOutSheets([93, 40], 'a4').split).toEqual([2, 1]);
});

test('any track is covered by sheets that fit the paper, in squares large enough to play on', async () => {
  const side = fc.oneof(fc.integer({ min: 3, max: 100 }), fc.integer({ min: 3, max: 1020 }));
  await fc.assert(
    fc.property(side, side, fc.constantFrom('a4', 'letter'), (across, down, paper) => {
      const { page, square, squares, split } = layOutSheets([across, down], paper);
      const [width, height] = bodyOf(page);
      expect(square).toBeGreaterThanOrEqual(SMALLEST_SQUARE);
      expect(squares[0] * (split?.[0] ?? 1)).toBeGreaterThanOrEqual(across);
      expect(squares[1] * (split?.[1] ?? 1)).toBeGreaterThanOrEqual(down);
      expect(squares[0] * square).toBeLessThan(width + 1e-9);
      expect(squares[1] * square).toBeLessThan(height - (split ? 0 : RULES_HEIGHT) + 1e-9);
    }),
    { seed: 7, numRuns: 300 },
  );
});

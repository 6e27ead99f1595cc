import * as fc from 'fast-check';
import { TEMPLATES } from '../../games/delta/tables/templates';
import { Polyline } from '../../track/compile/polyline';
import { cutoutOf, pack } from './cutouts';

test.each([
  ['brake', 80, 40, 80],
  ['straight', 160, 40, 160],
  ['sharp', 160, 100, 100],
  ['uturn', 160, 120, 60],
] as const)('the %s template runs %i mm, and is cut %i by %i', (id, run, width, height) => {
  const { line, box } = cutoutOf(TEMPLATES[id]);
  expect(new Polyline(line, false).length).toBeCloseTo(run);
  expect(box).toMatchObject({ width, height });
});

test('any templates are laid inside their pages, clear of each other', async () => {
  const cutouts = fc.array(fc.constantFrom(...Object.values(TEMPLATES).map(cutoutOf)), { maxLength: 12 });
  await fc.assert(
    fc.property(cutouts, (wanted) => {
      const placed = pack(wanted, [180, 240]);
      expect(placed).toHaveLength(wanted.length);
      placed.forEach(({ page, at: [x, y], box }, i) => {
        expect(x >= 0 && y >= 0 && x + box.width <= 180 && y + box.height <= 240).toBe(true);
        for (const other of placed.slice(0, i).filter((before) => before.page === page)) {
          const across = Math.min(x + box.width, other.at[0] + other.box.width) - Math.max(x, other.at[0]);
          const down = Math.min(y + box.height, other.at[1] + other.box.height) - Math.max(y, other.at[1]);
          expect(Math.min(across, down)).toBeLessThan(0);
        }
      });
    }),
    { seed: 8, numRuns: 40 },
  );
});

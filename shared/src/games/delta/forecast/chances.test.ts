import { chanceOf, stratifiedSample } from './chances';

test('a sample keeps the exact chance of each kind, however rare, and draws evenly from it', () => {
  const common = Array.from({ length: 999 }, (_, n) => ({ kind: 'common', early: n < 333, chance: 0.001 }));
  const few = stratifiedSample([...common, { kind: 'rare', chance: 0.001 }], 30, ({ kind }) => kind);
  expect(few).toHaveLength(31);
  expect(chanceOf(few.filter(({ kind }) => kind === 'common'))).toBeCloseTo(0.999, 12);
  expect(chanceOf(few.filter(({ kind }) => kind === 'rare'))).toBe(0.001);
  expect(chanceOf(few.filter(({ early }) => early))).toBeCloseTo(0.333, 2);
});

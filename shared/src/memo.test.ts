import { memo } from './memo';

test('it works once for each object, and afresh for a copy', () => {
  const double = jest.fn(({ n }) => 2 * n);
  const doubled = memo(double);
  const one = { n: 1 };
  expect([doubled(one), doubled(one), doubled({ ...one, n: 2 })]).toEqual([2, 2, 4]);
  expect(double).toHaveBeenCalledTimes(2);
});

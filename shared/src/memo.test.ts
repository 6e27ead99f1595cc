import { briefMemo, memo } from './memo';

test.each([memo, briefMemo])('%p works once for each object, afresh for a copy, and leaves no trace', (remember) => {
  const double = jest.fn(({ n }) => 2 * n);
  const doubled = remember(double);
  const one = { n: 1 };
  expect([doubled(one), doubled(one), doubled({ ...one, n: 2 })]).toEqual([2, 2, 4]);
  expect(double).toHaveBeenCalledTimes(2);
  expect(Reflect.ownKeys(one)).toEqual(['n']);
});

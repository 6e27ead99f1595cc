import { medalFor } from './bests';

test('gold is par, silver is within a tenth of it, and bronze within a quarter', () => {
  const medals = [30, 31, 33, 34, 38, 39].map((moves) => medalFor(moves, 30)?.id);
  expect(medals).toEqual(['gold', 'silver', 'silver', 'bronze', 'bronze', undefined]);
});

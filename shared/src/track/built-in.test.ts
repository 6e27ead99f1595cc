import { BUILT_IN, builtInTrack } from './built-in';
import { checkTrack } from './check';
import { likelyMinutes } from './minutes';
import { surpriseTrack } from './surprise';
import { skippable } from './testing/skips';
import { fieldSize, GAMES } from './track';

const files = [...BUILT_IN.map(({ file }) => file), ...['a', '', '🏁', '42'].map(surpriseTrack)];

test.each(files)('$name takes eight cars in both games, and no route skips a part of it', (file) => {
  const { track, problems, warnings } = checkTrack(file);
  expect([problems, warnings]).toEqual([[], []]);
  expect(GAMES.map((game) => fieldSize(track!, game))).toEqual([8, 8]);
  expect(skippable(track!, 5.5)).toEqual([]);
});

test('without its gates, half of a figure of eight could be skipped', () => {
  const pretzel = builtInTrack('pretzel')!;
  expect(skippable({ ...pretzel, gates: [pretzel.gates[0]!, ...pretzel.gates.slice(-2)] }, 5.5)).not.toEqual([]);
});

test('the default track takes four people ten minutes or so', () => {
  for (const game of GAMES) {
    expect(Math.abs(likelyMinutes(builtInTrack(BUILT_IN[0]!.id)!, game, 4) - 11)).toBeLessThanOrEqual(2);
  }
});

test('an unknown name is no track', () => {
  expect(builtInTrack('constructor')).toBeUndefined();
});

test('a seed always gives the same surprise, and another seed a different one', () => {
  expect(surpriseTrack('a')).toEqual(surpriseTrack('a'));
  expect(surpriseTrack('a').shape).not.toEqual(surpriseTrack('b').shape);
});

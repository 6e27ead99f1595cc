import { simulate } from '../../bots/simulate';
import { hashText } from '../../dice/seeded';
import { checkTrack } from '../compile/check';
import { likelyMinutes } from '../query/minutes';
import { minutesOfRace } from '../testing/pace';
import { skippable } from '../testing/skips';
import { fieldSize, GAMES } from '../track';
import { BUILT_IN, builtInTrack } from './built-in';
import { randomTrack } from './random-track';

const files = [...BUILT_IN.map(({ file }) => file), ...['a', '', '🏁', '42'].map(randomTrack)];

test.each(files)('$name takes eight cars in both games, and no route skips a part of it', (file) => {
  const { track, problems, warnings } = checkTrack(file);
  expect([problems, warnings]).toEqual([[], []]);
  expect(GAMES.map((game) => fieldSize(track!, game))).toEqual([8, 8]);
  expect(skippable(track!, 5.5)).toEqual([]);
});

// A stored best is driven again on today's road, and good lines graze the edge. clipper2-ts 3 moves it by a millimetre.
test('the released tracks keep their edges to the millimetre', () => {
  const edges = BUILT_IN.map(({ id }) => [id, hashText(JSON.stringify(builtInTrack(id).edge)).slice(0, 8)]);
  expect(Object.fromEntries(edges)).toMatchObject({
    'pizza-box': 'c5ae9e15',
    teacup: '3676053d',
    'jelly-bean': '2d75be75',
    boomerang: '3967f82c',
    pretzel: 'a8f5ac9e',
    shamrock: 'ec1285a9',
    banister: 'f13d890c',
    hallway: 'db272133',
    shoelace: 'cc23bdf0',
    bookshelf: '95d4a262',
    jigsaw: 'a1e1b34d',
  });
});

test('without its gates, half of a figure of eight could be skipped', () => {
  const pretzel = builtInTrack('pretzel')!;
  expect(skippable({ ...pretzel, gates: [pretzel.gates[0]!, ...pretzel.gates.slice(-2)] }, 5.5)).not.toEqual([]);
});

describe.each(GAMES)('four people who take five seconds a decision, in the default %s race', (game) => {
  const { id, laps } = BUILT_IN[0];
  const track = builtInTrack(id);

  test.each(['a', 'b'])('are home in 15 minutes, or 10 with plans (seed %s)', (seed) => {
    const minutes = minutesOfRace(track, game, seed, false);
    expect(laps).toBe(1);
    expect(minutes).toBeLessThanOrEqual(15);
    expect(Math.abs(likelyMinutes(track, game, 4) - minutes)).toBeLessThan(3);
    expect(minutesOfRace(track, game, seed, true)).toBeLessThanOrEqual(10);
  });
});

test.each(['pizza-box', 'bookshelf', 'jigsaw'])('on %s, Sharp, Swerve and Brake are 15%% of Delta moves', (id) => {
  const bots = Array(4).fill('normal');
  const { byBot } = simulate({ game: 'delta', track: builtInTrack(id), bots, races: 4, seed: 'templates' });
  const shares = ['sharp', 'swerve', 'brake'].map((template) =>
    byBot.reduce((sum, { templateShare }) => sum + (templateShare[template] ?? 0) / bots.length, 0),
  );
  expect(shares[0] + shares[1] + shares[2]).toBeGreaterThanOrEqual(0.15);
});

test('an unknown name is no track', () => {
  expect(builtInTrack('constructor')).toBeUndefined();
});

test('a seed always gives the same surprise, and another seed a different one', () => {
  expect(randomTrack('a')).toEqual(randomTrack('a'));
  expect(randomTrack('a').shape).not.toEqual(randomTrack('b').shape);
});

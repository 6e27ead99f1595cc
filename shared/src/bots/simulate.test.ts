import { block, strip } from '../track/testing/tracks';
import { botName } from './roster/names';
import { simulate } from './simulate';

const settings = { game: 'vector', track: block(), bots: ['normal', 'easy'], races: 20, seed: 's' };
const sum = (list) => list.reduce((a, b) => a + b);

test('the same seed gives the same figures, and another seed gives others', () => {
  expect(simulate(settings)).toEqual(simulate(settings));
  expect(simulate({ ...settings, seed: 't' })).not.toEqual(simulate(settings));
});

test('every win is counted once by bot and once by slot, and bots are dealt to slots by lot', () => {
  const { finished, winsByBot, winsBySlot } = simulate({ ...settings, bots: ['easy', 'expert'] });
  expect([finished, winsByBot, sum(winsBySlot)]).toEqual([20, [0, 20], 20]);
  expect(Math.min(...winsBySlot)).toBeGreaterThan(0);
});

test.each([
  ['easy', 'reckless'],
  ['normal', 'easy'],
  ['expert', 'normal'],
])('in Vector, %s beats %s', (...bots) => {
  const { winsByBot } = simulate({ ...settings, bots, races: 40 });
  expect(winsByBot[0]).toBeGreaterThan(winsByBot[1]);
});

test.each([
  [{ bots: Array(9).fill('easy') }, 'room for 8 cars'],
  [{ track: strip(), laps: 2 }, 'is a sprint'],
  [{ rules: ['damage'] }, 'has no rule "damage"'],
  [{ cars: ['van'] }, 'Only Delta'],
  [{ game: 'delta', cars: ['van', 'm3', 'm3'] }, 'each of the 2 bots'],
  [{ game: 'delta', track: { ...strip(), games: ['vector'] } }, 'does not suit'],
])('settings that do not go together are named (%#)', (change, message) => {
  expect(() => simulate({ ...settings, ...change })).toThrow(message);
});

test('bots never run out of names', () => {
  const taken = [];
  while (taken.length < 20) taken.push(botName('easy', taken));
  expect(new Set(taken).size).toBe(20);
});

import * as fc from 'fast-check';
import { hashText } from '../dice/seeded';
import { GAME_OPTIONS } from '../engine/setup';
import { readReplay, toReplay } from './file';
import { record, scramble, setupOf } from './testing/replays';
import { verdictInWords, verify } from './verify';
import { writeReplay } from './write';

const delta = scramble(setupOf('delta', 4, { options: ['damage'] }), 'delta');
const vector = scramble(setupOf('vector', 3), 'vector', 40);

const underOtherRules = (replay) => ({ ...replay, setup: { ...replay.setup, rulesVersion: 99 } });

function tampered(replay, change) {
  const copy = structuredClone(replay);
  change(copy);
  return copy;
}

const stepWith = (replay, wanted) => replay.steps.findIndex(({ events }) => events.some(wanted));
const isTested = (event) => event.type === 'drove' && event.test;

test.each(['vector', 'delta'])('any %s race, saved and read again, passes both kinds of check', async (game) => {
  const races = fc.tuple(fc.integer({ min: 1, max: 8 }), fc.subarray([...GAME_OPTIONS[game]]), fc.nat());
  await fc.assert(
    fc.property(races, ([cars, options, seed]) => {
      const replay = scramble(setupOf(game, cars, { options }), `seed-${seed}`, 120);
      const read = readReplay(Buffer.from(writeReplay(replay)));
      const verdict = verify(read);
      expect(verdict).toMatchObject({ ok: true, steps: replay.steps.length, logHash: verify(replay).logHash });
      expect(verify(underOtherRules(read))).toMatchObject({ ok: true, checked: 'dice', rolls: verdict.rolls });
    }),
    { numRuns: 12, seed: 1 },
  );
});

test('a race abandoned with a gear still sealed passes', () => {
  const replay = record(setupOf('delta', 3, { options: ['standing-start'] }), 'sealed', (run) => {
    while (run.prompts[0].kind !== 'gear') run.choose(run.prompts[0].car, 'pass');
    run.choose(1, 'gear-3');
    run.play({ type: 'retire', car: 0 });
    run.play({ type: 'abandon' });
  });
  expect(verify(toReplay(replay)).ok).toBe(true);
});

test('a changed die fails, naming the step, the turn, the driver and both faces', () => {
  const step = stepWith(delta, isTested);
  const { car, test } = delta.steps[step].events[0];
  const face = (test.driver.face % 6) + 1;
  const forged = tampered(delta, ({ steps }) => Object.assign(steps[step].events[0].test.driver, { face }));
  const place = `steps[${step}], turn 1, ${delta.setup.entrants[car].name}`;
  expect(verdictInWords(verify(forged))).toBe(
    `The check fails at ${place}. The replay has ${face} at events[0].test.driver.face, but the seed gives ${test.driver.face}.`,
  );
  expect(verify(underOtherRules(forged)).fault).toEqual({
    step,
    place,
    reason: `A d6 in events[0] shows ${face}, but the seed gives ${test.driver.face}.`,
  });
});

test.each([
  ['delta', delta],
  ['vector', vector],
])('changing any one value in the events of a %s race fails at that step', async (_, replay) => {
  const leaves = (value, path) =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]))
      : [path];
  const all = replay.steps.flatMap(({ events }, step) => leaves(events, [step, 'events']));
  await fc.assert(
    fc.property(fc.constantFrom(...all), (path) => {
      const forged = tampered(replay, ({ steps }) => {
        const holder = path.slice(0, -1).reduce((value, key) => value[key], steps);
        const old = holder[path.at(-1)];
        holder[path.at(-1)] = typeof old === 'boolean' ? !old : old + 1;
      });
      expect(verify(forged)).toMatchObject({ ok: false, fault: { step: path[0] } });
    }),
    { numRuns: 30, seed: 1 },
  );
});

test('a sealed gear that is changed afterwards fails where the gears are shown', () => {
  const step = stepWith(delta, ({ type }) => type === 'sealed');
  const forged = tampered(delta, ({ steps }) => {
    steps[step].intent.choice = steps[step].intent.choice === 'gear-1' ? 'gear-2' : 'gear-1';
  });
  expect(verify(forged).fault.step).toBe(stepWith(delta, ({ type }) => type === 'geared'));
});

test.each([
  ['another seed', ({ dice }) => Object.assign(dice, { secret: 'other' }), /not the one whose hash was published/],
  ['another seed and hash', ({ dice }) => Object.assign(dice, { secret: 'x', seedHash: hashText('x') }), /steps\[0\]/],
  ['a player’s value left out', ({ dice }) => dice.salts.pop(), /steps\[0\], the start/],
  ['a step left out', ({ steps }) => steps.splice(5, 1), /steps\[5\].*refuse/],
  ['no start', ({ steps }) => steps.shift(), /has not been started/],
  ['no end', ({ steps }) => steps.pop(), /stops before the race ends/],
  ['an event added', ({ steps }) => steps[3].events.push({ type: 'placed', car: 0 }), /a "placed" event.*nothing/],
  ['a better car', ({ setup }) => setup.entrants.map(({ car }) => Object.assign(car, { handling: 2 })), /need/],
])('a replay with %s fails', (_, change, words) => {
  const verdict = verify(tampered(delta, change));
  expect(verdict.ok).toBe(false);
  expect(verdictInWords(verdict)).toMatch(words);
});

test('under other rules an outcome is not checked, and the verdict says so', () => {
  const forged = tampered(delta, ({ steps }) => steps[stepWith(delta, isTested)].events[0].to.at[0]++);
  const verdict = verify(underOtherRules(forged));
  expect(verdict.ok).toBe(true);
  expect(verdictInWords(verdict)).toMatch(/rules version 99 .* only the dice were checked/);
});

test('a forgery that keeps the rules has another log hash', () => {
  const forgeries = [
    ({ setup }) => Object.assign(setup.entrants[0], { name: 'Zed' }),
    ({ track }) => Object.assign(track, { name: 'Elsewhere' }),
    ({ steps }) =>
      steps.splice(9, Infinity, { intent: { type: 'abandon' }, events: [{ type: 'ended', how: 'abandoned' }] }),
  ].map((change) => verify(tampered(delta, change)));
  expect(forgeries.map(({ ok }) => ok)).toEqual([true, true, true]);
  expect(new Set([verify(delta), ...forgeries].map(({ logHash }) => logHash)).size).toBe(4);
});

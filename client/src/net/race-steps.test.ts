import { RaceSteps } from './race-steps';

const step = (car, type = 'moved') => [{ type, car }];

function raceWith(...steps) {
  const race = new RaceSteps();
  race.catchUp({ race: 1, setup: {}, from: 0, steps });
  return race;
}

test('a repeated step is dropped, and one after a gap is refused', () => {
  const race = raceWith(step(0));
  expect([race.add(0, step(5)), race.add(2, step(6)), race.add(1, step(1))]).toEqual([true, false, true]);
  expect(race.steps.value).toEqual([step(0), step(1)]);
});

test('an answer to a sync may overlap steps that arrived meanwhile', () => {
  const race = raceWith(step(0), step(1));
  const { setup } = race.header.value;
  race.catchUp({ race: 1, setup: {}, from: 1, steps: [step(1), step(2)] });
  expect(race.steps.value).toEqual([step(0), step(1), step(2)]);
  expect(race.header.value.setup).toBe(setup);
});

test('a server restored from a backup replaces the longer race that the page had', () => {
  const race = raceWith(step(0), step(1));
  const setup = {};
  race.pending.value = { 0: 'left' };
  race.catchUp({ race: 1, setup, from: 0, steps: [] });
  expect([race.steps.value, race.pending.value]).toEqual([[], {}]);
  expect(race.header.value.setup).toBe(setup);
});

test('a secret choice stays pending while other cars make theirs', () => {
  const race = raceWith();
  race.pending.value = { 0: '3' };
  race.add(0, step(1, 'sealed'));
  expect(race.pending.value).toEqual({ 0: '3' });
  race.add(1, step(0, 'sealed'));
  expect(race.pending.value).toEqual({});
});

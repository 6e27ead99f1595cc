import { RaceSteps } from './race-steps';

const step = (car, type = 'moved') => [{ type, car }];

function feedOf(...steps) {
  const feed = new RaceSteps();
  feed.catchUp({ race: 1, setup: {}, from: 0, steps });
  return feed;
}

test('a repeated step is dropped, and one after a gap is refused', () => {
  const feed = feedOf(step(0));
  expect([feed.add(0, step(5)), feed.add(2, step(6)), feed.add(1, step(1))]).toEqual([true, false, true]);
  expect(feed.steps.value).toEqual([step(0), step(1)]);
});

test('an answer to a sync may overlap steps that arrived meanwhile', () => {
  const feed = feedOf(step(0), step(1));
  const { setup } = feed.header.value;
  feed.catchUp({ race: 1, setup: {}, from: 1, steps: [step(1), step(2)] });
  expect(feed.steps.value).toEqual([step(0), step(1), step(2)]);
  expect(feed.header.value.setup).toBe(setup);
});

test('a server restored from a backup replaces the longer race that the page had', () => {
  const feed = feedOf(step(0), step(1));
  const setup = {};
  feed.pending.value = { 0: 'left' };
  feed.catchUp({ race: 1, setup, from: 0, steps: [] });
  expect([feed.steps.value, feed.pending.value]).toEqual([[], {}]);
  expect(feed.header.value.setup).toBe(setup);
});

test('a secret choice stays pending while other cars make theirs', () => {
  const feed = feedOf();
  feed.pending.value = { 0: '3' };
  feed.add(0, step(1, 'sealed'));
  expect(feed.pending.value).toEqual({ 0: '3' });
  feed.add(1, step(0, 'sealed'));
  expect(feed.pending.value).toEqual({});
});

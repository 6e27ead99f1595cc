import { preview } from '../forecast/preview';
import { act, atGearStep, choiceOf, FAIL, laidOut, PARTIAL, SUCCESS } from '../testing/layouts';

const options = ['damage'];
const intoEdge = (car, ...dice) =>
  act(laidOut([{ at: [500, 100], heading: 6, ...car }], { options }), 'straight', ...dice);
const damaged = ({ events }) =>
  events.filter(({ type }) => type === 'damaged').map(({ car, cause, tokens }) => [car, cause, tokens.length]);

test.each([
  [1, 'wheel'],
  [2, 'wheel'],
  [3, 'wheel'],
  [4, 'engine'],
  [5, 'engine'],
  [6, 'crew'],
])('a %i is a %s token', (die, token) => {
  expect(intoEdge({ gear: 3 }, die).car.damage).toEqual({ wheel: 0, engine: 0, crew: 0, [token]: 1 });
});

test.each([
  [2, 0],
  [3, 1],
  [4, 1],
  [5, 2],
  [6, 2],
])('the edge in gear %i deals %i', (gear, count) => {
  expect(intoEdge({ gear }, Array(count).fill(1)).car.damage.wheel).toBe(count);
});

test.each([
  ['ram', 1, { gear: 2 }],
  ['head-on', 2, { gear: 4, heading: 4 }],
  ['head-on', 2, { gear: 4, heading: 3 }],
  ['ram', 1, { gear: 4, heading: 2 }],
  ['heavy-ram', 2, { gear: 1 }],
])('the loser of a %s takes %i', (cause, count, other) => {
  const race = laidOut([{ gear: 4 }, { at: [640, 300], ...other }], { options });
  const tokens = Array(count).fill(4);
  expect(damaged(act(race, 'straight', SUCCESS, FAIL, tokens, FAIL, 1))).toEqual([[1, cause, count]]);
  expect(damaged(act(race, 'straight', FAIL, SUCCESS, tokens, FAIL, 1))).toEqual([[0, cause, count]]);
  expect(damaged(act(race, 'straight', FAIL, FAIL))).toEqual([]);
});

test('failing the loss-of-control test in gear 5 or 6 is a flip', () => {
  const lose = (gear, ...dice) => damaged(act(laidOut([{ gear }], { options }), 'brake', FAIL, ...dice));
  expect([lose(5, FAIL, 1, 4, 6), lose(4, FAIL, 1), lose(5, PARTIAL, 1)]).toEqual([[[0, 'flip', 2]], [], []]);
  expect(lose(6, FAIL, 1, 4, 6)).toEqual([[0, 'flip', 2]]);
});

test.each([
  ['wheel', { 'sharp-l': '4 5', brake: '4 5', 'straight!': '4 3', 'gear-5': '4 3' }],
  ['engine', { 'sharp-l': '4 3', brake: '4 3', 'straight!': '4 5', 'gear-5': '4 5' }],
  ['crew', { 'sharp-l': '6 3', brake: '6 3', 'straight!': '6 3', 'gear-5': '6 3' }],
])('with two %s tokens the driver and car dice need %j', (token, expected) => {
  for (const [id, needs] of Object.entries(expected)) {
    const race = (id === 'gear-5' ? atGearStep : laidOut)([{ gear: 3, damage: { [token]: 2 } }], { options });
    expect(Object.values(preview(race, 0, choiceOf(race, id)).odds.needs).join(' ')).toBe(needs);
  }
});

test.each([
  [{ wheel: 2 }, 1, 'out'],
  [{ engine: 2 }, 4, 'out'],
  [{ crew: 2 }, 6, 'out'],
  [{ wheel: 2, engine: 2 }, 6, 'out'],
  [{ wheel: 2, engine: 1 }, 4, 'running'],
])('with %j, a token roll of %i leaves the car %s', (damage, die, status) => {
  expect(intoEdge({ gear: 3, damage }, die).car.status).toBe(status);
});

test('a wreck leaves the track at once', () => {
  const race = laidOut([{}, { at: [640, 300], damage: { crew: 2 } }], { options });
  const { race: after, types } = act(race, 'straight!', SUCCESS, SUCCESS, FAIL, 6);
  expect(types).toEqual(['drove', 'rammed', 'damaged', 'wrecked', 'offered']);
  expect(act(after, 'boost').types).toEqual(['drove']);
});

test('without the option nothing breaks', () => {
  expect(act(laidOut([{ at: [500, 100], heading: 6, gear: 5 }]), 'straight').types).toEqual(['drove']);
});

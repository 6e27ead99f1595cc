import { compare, recordOf } from './dice-comparison';

const seen = { seedHash: 'seed', logHash: 'log', salt: 'mine', address: 'w/room/races/1', car: 0 };
const kept = [{ seedHash: 'another', address: 'w/room/races/2' }, seen];

function outcomes(hashes, salts, address) {
  return compare({ salts }, hashes, recordOf(kept, hashes, address)).map(({ outcome }) => outcome);
}

test('a replay of the race that this browser saw agrees in everything', () => {
  expect(outcomes({ seedHash: 'seed', logHash: 'log' }, ['theirs', 'mine'])).toEqual(['same', 'same', 'same']);
});

test('a file with one hash changed is known by the other', () => {
  expect(outcomes({ seedHash: 'seed', logHash: 'forged' }, ['mine'])).toEqual(['same', 'differs', 'same']);
  expect(outcomes({ seedHash: 'forged', logHash: 'log' }, ['mine'])).toEqual(['differs', 'same', 'same']);
});

test('a race forged whole is known by its address', () => {
  expect(outcomes({ seedHash: 'a', logHash: 'b' }, [], seen.address)).toEqual(['differs', 'differs', 'unknown']);
});

test('a browser that was not there vouches for nothing', () => {
  expect(outcomes({ seedHash: 'a', logHash: 'b' }, ['mine'])).toEqual(['unknown', 'unknown', 'unknown']);
});

test('a driver is told if their value was left out', () => {
  expect(compare({ salts: ['theirs'] }, seen, seen)[2].note).toMatch('its value is not here');
});

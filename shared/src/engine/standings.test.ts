import { block } from '../track/testing/tracks';
import { lapOf, standings, winner } from './standings';

const car = (gates, toGo, status = 'running', furthest = { gates, toGo }) => ({ gates, toGo, status, furthest });

test('position is laps, then gates, then the distance to the next gate', () => {
  const cars = [car(5, 10), car(6, 900), car(5, 5), car(4, 0)];
  expect(standings({ cars, placed: [] })).toEqual([1, 2, 0, 3]);
});

test('finishers come first in their order, and cars that are out come last by how far they got', () => {
  const cars = [
    car(1, 0, 'out', { gates: 4, toGo: 0 }),
    car(3, 0, 'out'),
    car(0, 50),
    car(6, 0, 'finished'),
    car(6, 0, 'finished'),
  ];
  expect(standings({ cars, placed: [4, 3] })).toEqual([4, 3, 2, 0, 1]);
});

test('a leader is not a winner', () => {
  expect(winner({ cars: [car(5, 1)], placed: [] })).toBeUndefined();
});

test('laps are counted from 1, and stop at the last', () => {
  const race = { track: block(), laps: 2, cars: [car(0, 0), car(5, 0), car(6, 0), car(12, 0)] };
  expect([0, 1, 2, 3].map((i) => lapOf(race, i))).toEqual([1, 1, 2, 2]);
});

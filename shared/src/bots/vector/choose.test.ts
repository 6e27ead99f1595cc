import { SeededDice } from '../../dice/seeded';
import { setupFor } from '../../games/testing/test-race';
import { landings } from '../../games/vector/landings';
import { playOn, underWay } from '../../games/vector/testing/races';
import { solve } from '../../solver/solve';
import { hallsMap, mapTrack, strewnMap } from '../../solver/testing/maps';
import { block, strip } from '../../track/testing/tracks';
import { chooseFor } from '../choose';
import { playOut } from '../play-out';
import { guessCosts } from './beam-search';
import { costTableOf } from './cost-table';

const circuit = block();
const alone = (level, track, laps = 1) => playOut(setupFor('vector', 1, { laps }), track, [level], 'seed').race;

describe('the expert alone drives a shortest race', () => {
  test.each([1, 2, 6])('over %i laps', (laps) => {
    expect(alone('expert', circuit, laps)).toMatchObject({ placed: [0], round: solve(circuit, laps).moves });
  });

  test.each(['a', 'b', 'c'])('on random map %s', (seed) => {
    const track = strewnMap(seed, 30, 8, 0.3);
    expect(alone('expert', track)).toMatchObject({ placed: [0], round: solve(track).moves });
  });

  test('and of the shortest, one that reaches the line earliest in its last move', () => {
    // Flat out, 6 moves cover 21 squares, and the last of them begins 3 short of the line.
    const { steps } = playOut(setupFor('vector', 1), strip(18), ['expert'], 'seed');
    expect(steps.at(-1).events[0]).toMatchObject({ type: 'moved', finishAt: 0.5 });
  });

  test('on a map too large for a table', () => {
    const track = strip(120, 100);
    expect(costTableOf(track)).toBeNull();
    expect(alone('expert', track)).toMatchObject({ placed: [0], round: solve(track).moves });
  });
});

test.each([
  ['halls', hallsMap(3, 8, 20)],
  ['a maze', strewnMap('maze', 30, 10, 0.5)],
  ['corners', mapTrack('S###F', '#.#.#', '##.##')],
])('with no run, looking ahead gets through %s', (_, track) => {
  const course = { track, laps: 1 };
  let car = { at: track.startRows[0][0], speed: [0, 0], gates: 0 };
  for (let move = 0; move < 1.5 * solve(track).moves && car.gates === 0; move++) {
    const choices = landings(course, car).filter(({ status }) => status === 'open');
    car = choices[guessCosts(course, choices).indexOf(0)];
  }
  expect(car.gates).toBe(1);
});

test('a bot that takes over a car going the wrong way turns round and finishes', () => {
  const run = underWay(circuit, [{ at: [12, 3], speed: [-3, 0], gates: 1 }]);
  const botRandom = new SeededDice('botRandom');
  while (!run.race.ended) playOn(run, chooseFor(run.race, run.prompts[0], 'normal', botRandom));
  expect(run.race.placed).toEqual([0]);
});

test.each([[[]], [['ghost-cars']], [['second-chance']]])(
  'a full field of careful bots all finish, with %j',
  (options) => {
    const levels = Array.from({ length: 8 }, (_, car) => (car % 2 ? 'normal' : 'expert'));
    expect(playOut(setupFor('vector', 8, { options }), circuit, levels, 'field').race.placed).toHaveLength(8);
  },
);

test('with a second chance, even reckless bots get home', () => {
  const setup = setupFor('vector', 4, { options: ['second-chance'] });
  const { race, steps } = playOut(setup, circuit, Array(4).fill('reckless'), 'wild');
  expect(steps.flatMap(({ events }) => events).some(({ type }) => type === 'restarted')).toBe(true);
  expect(race.placed).toHaveLength(4);
});

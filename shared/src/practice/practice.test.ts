import { RaceLog } from '../games/log';
import { handed, setupFor, TestRace } from '../games/testing/test-race';
import { playOn, times } from '../games/vector/testing/races';
import { setupOf, usualTrack } from '../replay/testing/replays';
import { mapTrack } from '../solver/testing/maps';
import { Practice } from './practice';
import { lineOf, soloScenario, timeOf, tryAgainFrom } from './solo';

const ANN = { name: 'Ann', colour: 'red', number: 1 };
const straight = soloScenario(mapTrack('S........F'), ANN);

function raced(track, cars, options, choices) {
  const setup = setupFor('vector', cars, { options });
  const run = TestRace.start(setup, track, handed(1));
  playOn(run, ...choices);
  return new RaceLog(
    setup,
    track,
    run.steps.map(({ events }) => events),
  );
}

describe('a practice', () => {
  test('keeps the rules', () => {
    const practice = new Practice(straight);
    expect(practice.choose('2,0')).toBe(false);
    expect(practice.choose('1,0')).toBe(true);
    expect(practice.choices).toEqual(['1,0']);
  });

  test('is driven again from its choices, as far as the rules still allow them', () => {
    expect(lineOf(new Practice(straight, ['1,0', '1,0', 'nonsense', '1,0']).log).join(' ')).toBe('0,0 1,0 3,0');
  });

  test('lets the rivals answer, and meets the same dice when a move is taken back and made again', () => {
    const rival = (_, { choices }) => choices[0].id;
    const practice = new Practice({ setup: setupOf('delta', 3), track: usualTrack(), seed: 'dice', rival });
    for (let move = 0; move < 12; move++) expect(practice.choose(practice.prompt.choices.at(1).id)).toBe(true);
    const again = practice.upTo(5);
    expect(again.log.steps.length).toBeLessThan(practice.log.steps.length);
    for (const choice of practice.choices.slice(5)) again.choose(choice);
    expect(again.log.steps).toEqual(practice.log.steps);
  });
});

describe('a time', () => {
  test('counts the last move only as far as the line', () => {
    const flatOut = timeOf(new Practice(straight, times(4, '1,0')).log);
    const lifting = timeOf(new Practice(straight, [...times(3, '1,0'), '0,0']).log);
    expect([Math.ceil(flatOut), Math.ceil(lifting)]).toEqual([4, 4]);
    expect(flatOut).toBeLessThan(lifting);
  });

  test('is not set by a run that has not finished', () => {
    expect(timeOf(new Practice(straight, ['1,0']).log)).toBeUndefined();
  });
});

describe('trying again', () => {
  test('puts the car back before its move, at its speed, with no rival on the track', () => {
    const log = raced(mapTrack('S.........F', 'S.........F'), 2, [], ['0,1', ...times(6, '1,0')]);
    const practice = new Practice(tryAgainFrom(log, 1, 3));
    expect(practice.log.race).toMatchObject({
      round: 3,
      entrants: [{ name: 'Ben' }],
      cars: [{ at: [3, 1], speed: [2, 0] }],
    });
    for (const choice of times(2, '1,0')) practice.choose(choice);
    expect(practice.log.race).toMatchObject({ placed: [0], ended: 'complete' });
  });

  test('plays a move that has only one answer, and asks for the next', () => {
    // After the third move, the next two must brake for the corner.
    const log = raced(
      mapTrack('S........#', '#########.', '#########.', '#########.', '#########F'),
      1,
      [],
      times(3, '1,0'),
    );
    const practice = new Practice(tryAgainFrom(log, 0, 4));
    expect([lineOf(practice.log).at(-1), practice.prompt.kind]).toEqual([[9, 1], 'move']);
  });

  test('works after a second chance', () => {
    const deadEnd = mapTrack('S...........', '###########.', '###########F');
    const log = raced(deadEnd, 1, ['second-chance'], [...times(4, '1,0'), '1,1', '-1,0']);
    const practice = new Practice(tryAgainFrom(log, 0, log.race.round));
    expect(practice.log.race.cars[0]).toMatchObject({ at: [11, 1], speed: [1, 1], status: 'running' });
    practice.choose('-1,0');
    expect(practice.log.race.placed).toEqual([0]);
  });
});

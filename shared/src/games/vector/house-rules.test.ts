import { block, strip } from '../../track/testing/tracks';
import { setupFor, TestRace } from '../testing/test-race';
import { playOn, pointsOffered, times, typesOf, underWay } from './testing/races';

const road = strip();

describe('second chance', () => {
  const options = ['second-chance'];
  const doomed = { at: [5, 1], speed: [0, -3] };

  test('a crashed car misses two rounds, and restarts at a standstill where it stood', () => {
    const run = underWay(road, [doomed, { at: [20, 3] }], { options });
    expect(playOn(run, '0,0', '0,0').filter(({ car }) => car === 0)).toEqual([]);
    playOn(run, '0,0');
    expect(run.race.round).toBe(4);
    expect(run.prompts[0].car).toBe(0);
    expect(run.race.cars[0]).toMatchObject({ at: [5, 1], speed: [0, 0], status: 'running' });
  });

  test('while it waits it closes no point, and if its point is taken it gets the nearest, ties going rearmost', () => {
    const run = underWay(road, [doomed, { at: [6, 1] }], { options });
    playOn(run, '-1,0', '1,0', '0,0');
    expect(run.race.cars.map(({ at }) => `${at}`)).toEqual(['4,1', '5,1']);
  });

  test('a restart gains no gate, and no lap beside the line', () => {
    const cars = [{ at: [15, 0], speed: [0, -2], gates: 5 }, { at: [15, 0] }, { at: [14, 0] }, { at: [15, 1] }];
    const run = underWay(block(), cars, { options });
    while (!run.race.cars[0].onTrack) playOn(run, '0,0');
    expect(run.race.cars[0]).toMatchObject({ at: [14, 1], gates: 5, status: 'running' });
  });

  test('a car alone waits its two rounds, which do not count as getting nowhere', () => {
    const run = underWay(road, [doomed], { options });
    expect(typesOf(run.events)).toEqual(['crashed', ...times(3, 'round'), 'restarted']);
    expect(run.race.cars[0].stalled).toBe(0);
  });
});

describe('ghost cars', () => {
  const options = ['ghost-cars'];

  test('no point is closed', () => {
    expect(pointsOffered(underWay(road, [{ at: [5, 3] }, { at: [6, 3] }], { options }))).toContain('6,3');
  });

  test('everyone chooses at once, and the moves are shown together', () => {
    const run = underWay(road, [{ at: [5, 3] }, { at: [7, 3] }], { options });
    expect(run.prompts.map(({ car }) => car)).toEqual([0, 1]);
    expect(run.choose(1, '-1,0')).toEqual([{ type: 'sealed', car: 1 }]);
    expect(run.race.cars[1].at).toEqual([7, 3]);
    expect(typesOf(run.choose(0, '1,0'))).toEqual(['moved', 'moved', 'round']);
    expect(run.race.cars.map(({ at }) => `${at}`)).toEqual(['6,3', '6,3']);
  });

  test('cars may share a start point', () => {
    const run = TestRace.start(setupFor('vector', 2, { options }), road);
    playOn(run, '0,3', '0,3');
    expect(run.race).toMatchObject({ round: 1, cars: [{ at: [0, 3] }, { at: [0, 3] }] });
  });

  test('with second chance, a car restarts where it stood even under a rival', () => {
    const cars = [{ at: [5, 1], speed: [0, -3] }, { at: [5, 1] }];
    const run = underWay(road, cars, { options: [...options, 'second-chance'] });
    playOn(run, ...times(3, '0,0'));
    expect(run.race.cars[0]).toMatchObject({ at: [5, 1], onTrack: true });
  });
});

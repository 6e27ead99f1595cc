import { lapOf, standings, winner } from '../../engine/standings';
import { mapTrack } from '../../solver/testing/maps';
import { block, strip } from '../../track/testing/tracks';
import { TestRace } from '../testing/test-race';
import { playOn, times, typesOf, underWay } from './testing/races';

const road = strip();
const circuit = block();

/** Creeps a lone car round corners, one square a move, stopping at each. */
function creep(run, ...corners) {
  for (const [x, y] of corners) {
    for (let car = run.race.cars[0]; !run.race.ended; car = run.race.cars[0]) {
      const speed = [Math.sign(x - car.at[0]), Math.sign(y - car.at[1])];
      // Patience is not what these tests are about.
      run.runner = new TestRace({ ...run.race, cars: [{ ...car, stalled: 0 }] }).runner;
      playOn(run, `${speed[0] - car.speed[0]},${speed[1] - car.speed[1]}`);
      if (`${speed}` === '0,0') break;
    }
  }
}

describe('the finish', () => {
  test('is reached by touching the line', () => {
    const run = underWay(road, [{ at: [39, 3] }]);
    expect(typesOf(playOn(run, '1,0'))).toEqual(['moved', 'placed', 'ended']);
    expect(winner(run.race)).toBe(0);
  });

  test('needs the move to be on the track only up to the line', () => {
    const run = underWay(road, [{ at: [38, 3], speed: [9, 0] }]);
    playOn(run, '1,0');
    expect(run.race.cars[0]).toMatchObject({ status: 'finished', at: [48, 3] });
  });

  test('cannot be reached through a wall just before it', () => {
    const walled = mapTrack('S.......#F', '#######...');
    expect(typesOf(underWay(walled, [{ at: [6, 0], speed: [6, -1] }]).events)).toEqual(['crashed', 'ended']);
  });

  test('the round is played out, and the car that reached the line earlier in its move wins', () => {
    const run = underWay(road, [
      { at: [36, 1], speed: [5, 0] },
      { at: [39, 4], speed: [2, 0] },
    ]);
    expect(typesOf(playOn(run, '0,0'))).toEqual(['moved']);
    playOn(run, '0,0');
    expect(run.race.placed).toEqual([1, 0]);
  });

  test('a dead heat goes by move order', () => {
    const run = underWay(road, [
      { at: [37, 1], speed: [9, 0] },
      { at: [39, 4], speed: [3, 0] },
    ]);
    playOn(run, '0,0', '0,0');
    expect(run.race.placed).toEqual([0, 1]);
  });

  test('the race goes on for the other places, and a finished car closes no point', () => {
    const run = underWay(road, [{ at: [39, 3] }, { at: [37, 3] }]);
    playOn(run, '1,0', '1,0');
    expect(run.race).toMatchObject({ placed: [0], ended: null });
    playOn(run, '1,0');
    expect(run.race).toMatchObject({ placed: [0, 1], ended: 'complete' });
  });

  test('the last car running must still finish to win', () => {
    const run = underWay(road, [{ at: [5, 1], speed: [0, -3] }, { at: [5, 3] }]);
    playOn(run, '1,0');
    expect(run.race).toMatchObject({ placed: [], ended: null });
  });
});

describe('laps', () => {
  const onGrid = (laps = 1) => underWay(circuit, [{ at: [15, 3] }], { laps });

  test('the first crossing of the line earns nothing', () => {
    const run = onGrid();
    creep(run, [18, 3]);
    expect(run.race.cars[0]).toMatchObject({ gates: 0, status: 'running' });
  });

  test('backing over the line and returning earns nothing', () => {
    const run = onGrid();
    creep(run, [30, 3], [10, 3], [30, 3]);
    expect(run.race.cars[0]).toMatchObject({ gates: 1, status: 'running' });
  });

  test('a lap the wrong way earns no lap', () => {
    const run = onGrid();
    creep(run, [3, 3], [3, 21], [37, 21], [37, 3], [10, 3]);
    expect(run.race.cars[0]).toMatchObject({ gates: 1, status: 'running' });
  });

  test('a car that backs behind the line does not lead one that went on', () => {
    const run = underWay(circuit, [{ at: [15, 2] }, { at: [15, 4] }]);
    playOn(run, '-1,0', '1,0');
    expect(standings(run.race)).toEqual([1, 0]);
  });

  test('every lap must be driven', () => {
    const run = onGrid(2);
    const lap = [
      [37, 3],
      [37, 21],
      [3, 21],
      [3, 3],
      [17, 3],
    ];
    creep(run, ...lap);
    expect([lapOf(run.race, 0), run.race.ended]).toEqual([2, null]);
    creep(run, ...lap);
    expect(winner(run.race)).toBe(0);
  });
});

describe('a car that gets nowhere', () => {
  test('is warned after 10 rounds and retires after 20, and then nobody wins', () => {
    const run = underWay(road, [{ at: [0, 3] }]);
    expect(typesOf(playOn(run, ...times(9, '0,0')))).not.toContain('warned');
    expect(playOn(run, '0,0')).toContainEqual({ type: 'warned', car: 0, left: 10 });
    expect(typesOf(playOn(run, ...times(9, '0,0')))).toEqual(times(9, ['moved', 'round']).flat());
    expect(playOn(run, '0,0')).toContainEqual({ type: 'retired', car: 0, why: 'stalled' });
    expect(run.race).toMatchObject({ ended: 'complete', placed: [] });
  });

  test('gains no time by going back and forth over old ground', () => {
    const run = underWay(road, [{ at: [5, 3] }]);
    playOn(run, ...times(5, ['-1,0', '1,0', '1,0', '-1,0']).flat());
    expect(run.race.cars[0].status).toBe('out');
  });

  test('starts afresh when it gets further than before', () => {
    const run = underWay(road, [{ at: [0, 3] }]);
    playOn(run, ...times(19, '0,0'), '1,0', '-1,0', ...times(18, '0,0'));
    expect(run.race.cars[0].status).toBe('running');
  });
});

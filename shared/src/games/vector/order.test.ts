import { mapTrack } from '../../solver/testing/maps';
import { strip } from '../../track/testing/tracks';
import { fieldSize } from '../../track/track';
import { handed, setupFor, TestRace } from '../testing/test-race';
import { playOn, pointsOffered, times, underWay } from './testing/races';

const road = strip();
const movers = (events, type = 'moved') => events.filter((event) => event.type === type).map(({ car }) => car);

describe('the start', () => {
  test('move order is drawn by lot, and start points are picked in reverse order', () => {
    const run = TestRace.start(setupFor('vector', 3), road, handed(2, 2));
    expect(run.race.order).toEqual([1, 2, 0]);
    expect(movers(playOn(run, '0,1', '0,2', '0,3'), 'started')).toEqual([0, 2, 1]);
    expect(run.prompts[0]).toMatchObject({ kind: 'move', car: 1 });
    expect(run.race.cars.map(({ speed }) => `${speed}`)).toEqual(times(3, '0,0'));
  });

  test('a start point that is taken is not offered', () => {
    const run = TestRace.start(setupFor('vector', 2), road);
    playOn(run, '0,3');
    expect(pointsOffered(run)).toEqual(['0,1', '0,2', '0,4', '0,5']);
  });

  test('the second row opens only where the first is too short', () => {
    expect(pointsOffered(TestRace.start(setupFor('vector', 5), road))).toHaveLength(5);
    expect(pointsOffered(TestRace.start(setupFor('vector', 6), road))).toHaveLength(10);
  });

  test('up to eight cars race, and a text map’s start squares cap the field', () => {
    expect(fieldSize(road, 'vector')).toBe(8);
    expect(fieldSize(mapTrack('S..F', 'S..F'), 'vector')).toBe(2);
  });
});

describe('a round', () => {
  const three = () => underWay(road, [{ at: [0, 1] }, { at: [0, 3] }, { at: [0, 5] }]);

  test('gives each car one move, and the first move passes one seat along', () => {
    expect(movers(playOn(three(), ...times(12, '0,0')))).toEqual([0, 1, 2, 1, 2, 0, 2, 0, 1, 0, 1, 2]);
  });

  test('passes over a seat whose car is out', () => {
    const run = three();
    run.play({ type: 'retire', car: 1 });
    expect(movers(playOn(run, ...times(6, '0,0')))).toEqual([0, 2, 2, 0, 0, 2]);
  });
});

import { mapTrack } from '../../solver/testing/maps';
import { strip } from '../../track/testing/tracks';
import { brakingLine, landings } from './landings';
import { playOn, pointsOffered, typesOf, underWay } from './testing/races';

const road = strip();

describe('a move', () => {
  test('has nine landing points, round the last move repeated', () => {
    const run = underWay(road, [{ at: [5, 2], speed: [3, 1] }]);
    expect(pointsOffered(run)).toEqual(['7,2', '8,2', '9,2', '7,3', '8,3', '9,3', '7,4', '8,4', '9,4']);
  });

  test('changes the speed, and then moves the car by the new speed', () => {
    const run = underWay(road, [{ at: [5, 2], speed: [3, 1] }]);
    playOn(run, '1,-1');
    expect(run.race.cars[0]).toMatchObject({ at: [9, 2], speed: [4, 0] });
  });

  test('may be to stay at a standstill', () => {
    const run = underWay(road, [{ at: [5, 2] }]);
    playOn(run, '0,0');
    expect(run.race).toMatchObject({ round: 2, cars: [{ at: [5, 2], speed: [0, 0] }] });
  });

  test('cannot change the speed by two', () => {
    expect(() => playOn(underWay(road, [{ at: [5, 2] }]), '2,0')).toThrow('not one of the choices');
  });

  test('is made without asking when only one point is left', () => {
    const corridor = mapTrack('S....#', '#####F');
    expect(underWay(corridor, [{ at: [2, 0], speed: [3, 0] }]).events[0]).toMatchObject({ type: 'moved', to: [4, 0] });
  });
});

describe('a point is on the track', () => {
  test('on the edge, but not beyond it', () => {
    const run = underWay(road, [{ at: [5, 2], speed: [0, -2] }]);
    expect(pointsOffered(run)).toEqual(['4,0', '5,0', '6,0', '4,1', '5,1', '6,1']);
  });

  test('only if the path to it is: no speed carries a car through a thin wall', () => {
    const walled = mapTrack(`S${'.'.repeat(19)}#${'.'.repeat(40)}F`, `${'#'.repeat(19)}...`);
    for (let speed = 3; speed < 30; speed++) {
      const nine = landings({ track: walled, laps: 1 }, { at: [19, 0], speed: [speed, -1], gates: 0 });
      expect(nine.filter(({ status }) => status !== 'off')).toEqual([]);
    }
  });

  test('even where the path squeezes through a corner', () => {
    const run = underWay(mapTrack('S###', '#.##', '##.#', '###F'), [{ at: [0, 0] }]);
    expect(pointsOffered(run)).toEqual(['0,0', '1,1']);
  });
});

describe('a crash', () => {
  const doomed = { at: [5, 1], speed: [0, -3] };

  test('puts a car with no point on the track out of the race, and the others race on', () => {
    const run = underWay(road, [doomed, { at: [5, 3] }]);
    expect(run.events).toEqual([{ type: 'crashed', car: 0 }]);
    expect(run.race.cars[0].status).toBe('out');
    expect(run.prompts[0].car).toBe(1);
  });

  test('of the only car leaves nobody the winner', () => {
    const run = underWay(road, [doomed]);
    expect(typesOf(run.events)).toEqual(['crashed', 'ended']);
    expect(run.race.placed).toEqual([]);
  });
});

describe('a point where a rival stands', () => {
  const mover = { at: [5, 3], speed: [3, 0] };

  test('is closed', () => {
    const offered = pointsOffered(underWay(road, [mover, { at: [8, 3] }]));
    expect(offered).toHaveLength(8);
    expect(offered).not.toContain('8,3');
  });

  test('may be passed over', () => {
    expect(pointsOffered(underWay(road, [mover, { at: [6, 3] }]))).toHaveLength(9);
  });

  test('is open again once that car is out', () => {
    const run = underWay(road, [mover, { at: [8, 3] }]);
    run.play({ type: 'retire', car: 1 });
    expect(pointsOffered(run)).toContain('8,3');
  });

  describe('in a corridor that ends in a wall', () => {
    const corridor = mapTrack('S.........#', '#########.#', '#########F#');

    test('is shared if every free point would make a crash unavoidable', () => {
      // From 3 at speed 4, only landing on 6 leaves room to stop by 9.
      expect(pointsOffered(underWay(corridor, [{ at: [3, 0], speed: [4, 0] }, { at: [6, 0] }]))).toContain('6,0');
    });

    test('is shared if there is no free point', () => {
      const run = underWay(corridor, [{ at: [7, 0], speed: [3, -1] }, { at: [9, 0] }]);
      expect(run.race.cars.map(({ at }) => `${at}`)).toEqual(['9,0', '9,0']);
    });

    test('stays closed if one free point is safe', () => {
      expect(pointsOffered(underWay(corridor, [{ at: [0, 0], speed: [3, 0] }, { at: [2, 0] }]))).toEqual([
        '3,0',
        '4,0',
      ]);
    });
  });

  test('stays closed if a free point leads to the finish, though never to a standstill', () => {
    const run = underWay(road, [{ at: [25, 3], speed: [9, 0] }, { at: [33, 3] }]);
    expect(pointsOffered(run)).not.toContain('33,3');
  });
});

test('the braking line ends where hard braking stops', () => {
  expect(brakingLine({ at: [0, 0], speed: [4, -2] }).join(' ')).toBe('3,-1 5,-1 6,-1');
});

import { mapTrack } from '../../solver/testing/maps';
import { block, strip } from '../testing/tracks';
import { NO_ROAD, toNextGate } from './distance';

const toGo = (track, gates, at) => toNextGate({ track, laps: 1 }, gates, at);

describe('the distance to the next gate', () => {
  test('is exact along a straight, on and between grid points', () => {
    const road = strip();
    expect([toGo(road, 0, [0, 150]), toGo(road, 0, [1017, 150]), toGo(road, 0, [1990, 133])]).toEqual([2000, 983, 10]);
  });

  test('goes by road, to within 3%', () => {
    // From (30, 3), round both corners of the block, to the gate at x = 28 on the far side.
    const byRoad = (5 + 12 + 6) * 50;
    const found = toGo(block(), 2, [1500, 150]);
    expect(found).toBeGreaterThanOrEqual(byRoad);
    expect(found).toBeLessThanOrEqual(byRoad * 1.03);
  });

  test('does not reach through a thin wall', () => {
    expect(toGo(mapTrack('S#F', '.#.', '.#.', '...'), 0, [0, 0])).toBeGreaterThan(6 * 50);
  });

  test('is nothing after the finish, and no road off the track', () => {
    expect([toGo(strip(), 1, [0, 150]), toGo(block(), 0, [1000, 600])]).toEqual([0, NO_ROAD]);
  });
});

import { inMillimetres } from '../../geometry/point';
import { block, strip } from '../testing/tracks';
import { drive } from './drive';

const along = (track, gates, from, to, laps = 1) =>
  drive({ track, laps }, gates, inMillimetres(from), inMillimetres(to));
const circuit = block();
const gated = { ...strip(), gates: [10, 12, 40].map((x) => [x * 50, 0, x * 50, 300]) };

describe('a gate', () => {
  test('is passed by touching it, even at its end', () => {
    expect(along(circuit, 0, [25, 3], [27, 3]).gates).toBe(0);
    expect(along(circuit, 0, [25, 3], [28, 3]).gates).toBe(1);
    expect(along(circuit, 0, [25, 3], [28, 0]).gates).toBe(1);
  });

  test('counts only when it is the car’s next one', () => {
    expect(along(circuit, 0, [37, 10], [37, 14]).gates).toBe(0);
    expect(along(circuit, 1, [37, 10], [37, 14]).gates).toBe(2);
    expect(along(circuit, 2, [37, 10], [37, 14]).gates).toBe(2);
  });

  test('may be one of several passed in a move, but only in path order', () => {
    expect(along(gated, 0, [8, 3], [14, 3]).gates).toBe(2);
    expect(along(gated, 0, [14, 3], [8, 3]).gates).toBe(1);
  });

  test('is not passed by a path that has already left the road', () => {
    expect(along(circuit, 2, [30, 5], [27, 21])).toEqual({ gates: 2, finishAt: Infinity, exitAt: 1 / 16 });
  });
});

describe('the line', () => {
  test('ends the race on the last lap, and says how far through the move', () => {
    expect(along(circuit, 5, [15, 3], [19, 3])).toEqual({ gates: 6, finishAt: 0.25, exitAt: Infinity });
    expect(along(circuit, 5, [15, 3], [19, 3], 2)).toEqual({ gates: 6, finishAt: Infinity, exitAt: Infinity });
  });

  test('excuses leaving the road after it only on the last lap', () => {
    expect(along(circuit, 5, [15, 2], [19, -2]).exitAt).toBe(Infinity);
    expect(along(circuit, 5, [15, 2], [19, -2], 2).exitAt).toBe(0.5);
  });
});

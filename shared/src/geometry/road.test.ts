import * as fc from 'fast-check';
import { Road } from './road';
import { Segments } from './segments';

const box = (x, y, size = 100) => [x, y, x + size, y, x + size, y + size, x, y + size];

describe('the edge belongs to the road', () => {
  const road = new Road([box(0, 0)]);

  test('a path may end on the edge or run along it', () => {
    expect(road.clear([50, 50], [100, 50])).toBe(true);
    expect(road.clear([0, 0], [100, 0])).toBe(true);
    expect(road.contains([100, 100])).toBe(true);
  });

  test('but not cross it, in the middle or at a corner', () => {
    expect(road.exit(50, 50, 150, 50)).toBe(0.5);
    expect(road.exit(50, 50, 150, 150)).toBe(0.5);
    expect(road.exit(0, 0, 200, 0)).toBe(0.5);
    expect(road.contains([101, 50])).toBe(false);
  });

  test('a path may squeeze through a single corner point', () => {
    const chequers = new Road([box(0, 0), box(100, 100)]);
    expect(chequers.clear([50, 50], [150, 150])).toBe(true);
    expect(chequers.clear([50, 50], [151, 150])).toBe(false);
  });

  test('a thin wall stops a path whose two ends are on the road', () => {
    expect(new Road([box(0, 0), box(101, 0)]).exit(0, 50, 200, 50)).toBe(0.5);
  });

  test('a path is clear exactly when every point along it is on the road', async () => {
    const shape = new Road([
      [0, 0, 800, 0, 800, 400, 400, 800, 0, 800],
      [200, 200, 200, 500, 500, 200],
    ]);
    const point = fc.tuple(fc.nat(8), fc.nat(8)).map(([x, y]) => [x * 100, y * 100]);
    await fc.assert(
      fc.property(point, point, (a, b) => {
        fc.pre(shape.contains(a));
        const along = Array.from({ length: 257 }, (_, i) => [
          a[0] + ((b[0] - a[0]) * i) / 256,
          a[1] + ((b[1] - a[1]) * i) / 256,
        ]);
        expect(shape.clear(a, b)).toBe(along.every((p) => shape.contains(p)));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test('a gate is touched by crossing it, ending on it, grazing its end or running along it', () => {
  const gate = new Segments([100, 0, 100, 100]);
  expect(gate.touch(0, 50, 200, 50)).toBe(0.5);
  expect(gate.touch(0, 50, 100, 50)).toBe(1);
  expect(gate.touch(0, 200, 200, 0)).toBe(0.5);
  expect(gate.touch(100, -100, 100, 300)).toBe(0.25);
  expect(gate.touch(0, 50, 99, 50)).toBe(Infinity);
  expect(gate.touch(0, 50, 200, 50, 0.6)).toBe(Infinity);
});

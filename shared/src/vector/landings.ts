import { inMillimetres, type Point } from '../geometry/point';
import { type Course, drive } from '../track/drive';
import type { Landing, Motion } from './state';

/** The nine changes of speed, in reading order. */
const CHANGES: readonly { id: string; change: Point }[] = [-1, 0, 1].flatMap((y) =>
  [-1, 0, 1].map((x) => ({ id: `${x},${y}`, change: [x, y] as const })),
);

/** A car's nine points, in reading order, as if it were alone on the track. */
export function landings(course: Course, car: Motion): Landing[] {
  const from = inMillimetres(car.at);
  return CHANGES.map(({ id, change }) => {
    const speed: Point = [car.speed[0] + change[0], car.speed[1] + change[1]];
    const at: Point = [car.at[0] + speed[0], car.at[1] + speed[1]];
    const { gates, finishAt, exitAt } = drive(course, car.gates, from, inMillimetres(at));
    return { id, change, at, speed, gates, finishAt, status: exitAt === Infinity ? 'open' : 'off' };
  });
}

/** The points that a car passes if it brakes as hard as it can, ending where it stops. Walls are ignored. */
export function brakingLine({ at, speed }: Pick<Motion, 'at' | 'speed'>): Point[] {
  const line: Point[] = [];
  let [x, y] = at;
  let [dx, dy] = speed;
  while (Math.abs(dx) > 1 || Math.abs(dy) > 1) {
    dx -= Math.sign(dx);
    dy -= Math.sign(dy);
    x += dx;
    y += dy;
    line.push([x, y]);
  }
  return line;
}

import { inMillimetres, type Point } from '../../geometry/point';
import { type Course, drive } from '../../track/query/drive';
import type { Landing, Motion } from './state';

/** The nine changes of speed, in reading order. */
const CHANGES: readonly { id: string; change: Point }[] = [-1, 0, 1].flatMap((y) =>
  [-1, 0, 1].map((x) => ({ id: `${x},${y}`, change: [x, y] as const })),
);

function landing(course: Course, car: Motion, { id, change }: (typeof CHANGES)[number]): Landing {
  const speed: Point = [car.speed[0] + change[0], car.speed[1] + change[1]];
  const at: Point = [car.at[0] + speed[0], car.at[1] + speed[1]];
  const { gates, finishAt, exitAt } = drive(course, car.gates, inMillimetres(car.at), inMillimetres(at));
  return { id, change, at, speed, gates, finishAt, status: exitAt === Infinity ? 'open' : 'off' };
}

/** A car's nine points, in reading order, as if it were alone on the track. */
export const landings = (course: Course, car: Motion): Landing[] => CHANGES.map((one) => landing(course, car, one));

/** Whether any of a car's nine points is on the track. */
export const canMove = (course: Course, car: Motion): boolean =>
  CHANGES.some((one) => landing(course, car, one).status === 'open');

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

/** Whether hard braking after this move stays on the road, up to a standstill or the finish. */
export function canStop(course: Course, point: Landing): boolean {
  let { at, gates, finishAt } = point;
  for (const next of brakingLine(point)) {
    if (finishAt <= 1) break;
    const driven = drive(course, gates, inMillimetres(at), inMillimetres(next));
    if (driven.exitAt !== Infinity) return false;
    ({ gates, finishAt } = driven);
    at = next;
  }
  return true;
}

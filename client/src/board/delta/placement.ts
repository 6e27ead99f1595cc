import type { DeltaRace } from '@hairpin/shared/games/delta/state';
import { CAR_LENGTH, CAR_WIDTH } from '@hairpin/shared/games/delta/tables/templates';
import { distance, type Point, type Pose } from '@hairpin/shared/geometry/point';
import { along, bearing, between, lengthOf, lerp, towards, turnBetween } from '../scene/motion';

/** A car part-way through an animation, when it may face any way. */
export interface Placement {
  readonly at: Point;
  readonly angle: number;
}

export const angleOf = (eighths: number): number => (eighths * Math.PI) / 4;

export const placementOf = ({ at, heading }: Pose): Placement => ({ at, angle: angleOf(heading) });

/** A point so far ahead of a car's centre and so far to its right. */
export const onCar = ({ at, angle }: Placement, [ahead, right]: Point): Point =>
  towards(towards(at, angle, ahead), angle + Math.PI / 2, right);

export const sliding = (
  from: Placement,
  to: Placement,
  t: number,
  turn = turnBetween(from.angle, to.angle),
): Placement => ({
  at: between(from.at, to.at, t),
  angle: from.angle + turn * t,
});

const HALF_WHEELBASE = 25;

/** Both axles follow the path, so the car steers round its corners instead of snapping to each leg. */
export function steering(from: Placement, via: readonly Point[], to: Placement, t: number): Placement {
  const path = [onCar(from, [-HALF_WHEELBASE, 0]), from.at, ...via, to.at, onCar(to, [HALF_WHEELBASE, 0])];
  const dist = lerp(0, lengthOf(path) - 2 * HALF_WHEELBASE, t);
  const [rear, front] = [along(path, dist), along(path, dist + 2 * HALF_WHEELBASE)];
  return t <= 0 ? from : t >= 1 ? to : { at: between(rear, front, 0.5), angle: bearing(rear, front) };
}

export const DIE = 19;
const DIE_SPOTS: readonly Point[] = [
  [-54, 0],
  [-22, 33],
  [-22, -33],
  [-54, 30],
  [-54, -30],
  [20, 33],
  [20, -33],
];

function covers(placement: Placement, point: Point): boolean {
  const [x, y] = towards([0, 0], bearing(placement.at, point) - placement.angle, distance(placement.at, point));
  return Math.abs(x) < (CAR_LENGTH + DIE) / 2 && Math.abs(y) < (CAR_WIDTH + DIE) / 2;
}

/** Where each car's gear die lies, measured from the car: behind it, or else wherever is clear of the others. */
export function dieSpots(race: DeltaRace): Point[] {
  const bodies = race.cars.filter(({ status }) => status === 'running').map(placementOf);
  const taken: Point[] = [];
  return race.cars.map((car) => {
    const isFree = (point: Point): boolean =>
      !bodies.some((body) => covers(body, point)) && taken.every((other) => distance(other, point) > DIE * 1.2);
    const spot = DIE_SPOTS.find((each) => isFree(onCar(placementOf(car), each))) ?? DIE_SPOTS[0]!;
    if (car.status === 'running') taken.push(onCar(placementOf(car), spot));
    return spot;
  });
}

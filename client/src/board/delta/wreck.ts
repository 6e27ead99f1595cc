import type { DeltaRace } from '@hairpin/shared/games/delta/state';
import { distance, type Point } from '@hairpin/shared/geometry/point';
import { roadOf } from '@hairpin/shared/track/query/road';
import { drawing, placed } from '../art/pen';
import { boundingBox } from '../scene/box';
import { colourOf } from '../scene/colours';
import { between, easeOut, progress, towards } from '../scene/motion';
import type { BoardSprite, CameraTarget, Drawing } from '../scene/scene';
import { carArt, shadow, underside } from './car-art';
import { debris, impact, LOOSE_WHEEL, SOOT, smoke } from './effects';
import { type Placement, placementOf } from './placement';

const THROWS = [130, 180, 230, 300];
const ROOM = 50;

/** A wreck is no obstacle, so it is thrown clear of the road, as nearly straight on as it can be. */
function restingPlace(race: DeltaRace, car: number): Placement {
  const { at, angle } = placementOf(race.cars[car]!);
  const road = roadOf(race.track);
  const isClear = (point: Point): boolean =>
    [0, 1, 2, 3, 4, 5].every((side) => !road.contains(towards(point, side * 1.05, ROOM))) && !road.contains(point);
  const places = THROWS.flatMap((dist) =>
    [0, 1, -1, 2, -2, 3, -3].map((turn) => towards(at, angle + turn * 0.6, dist)),
  );
  return { at: places.find(isClear) ?? at, angle: angle + 8.5 };
}

const wheelPlace = (from: Placement, rest: Placement): Point =>
  towards(rest.at, from.angle - 1, 40 + distance(from.at, rest.at) / 8);

/** A fireball, and the car rolling through the air to land on its roof. */
export function wreckAnimation(race: DeltaRace, car: number): (t: number) => BoardSprite[] {
  const entrant = race.entrants[car]!;
  const from = placementOf(race.cars[car]!);
  const rest = restingPlace(race, car);
  const flight = (t: number): number => progress(t, 0.06, 0.72);
  const place = (t: number): Point => between(from.at, rest.at, flight(t));
  return (t) => {
    const at = place(t);
    const angle = from.angle + (rest.angle - from.angle) * easeOut(progress(t, 0.06, 0.9));
    const lift = Math.sin(flight(t) * Math.PI) + 0.15 * Math.sin(progress(t, 0.72, 0.88) * Math.PI);
    const roll = Math.cos(flight(t) * 3 * Math.PI);
    const art = roll > 0 ? carArt(entrant) : underside(entrant.car.model, entrant.colour);
    return [
      {
        art: shadow(entrant.car.model),
        at: [at[0] + 3 + lift * 30, at[1] + 5 + lift * 50],
        angle,
        alpha: 1 - lift / 2,
      },
      ...smoke(place, t, SOOT, 2.4, 14),
      ...smoke(place, progress(t, 0, 0.7), '#ff8a1f', 1.5, 12),
      { art: LOOSE_WHEEL, at: between(from.at, wheelPlace(from, rest), easeOut(t)), angle: t * 20 },
      { art, at, angle, size: 1 + lift * 0.9, stretch: [1, Math.max(0.25, Math.abs(roll))] },
      ...impact(from.at, progress(t, 0, 0.4), 2.3, colourOf(entrant.colour)),
      ...impact(rest.at, progress(t, 0.7, 0.95), 0.8),
    ];
  };
}

export function wreckCloseUp(race: DeltaRace, car: number): CameraTarget {
  const box = boundingBox([race.cars[car]!.at, restingPlace(race, car).at], 2 * ROOM);
  return { required: box, preferred: box, minScale: 0.95, maxScale: 1.25 };
}

export function wreckMarks(race: DeltaRace, car: number): Drawing[] {
  const { colour, car: spec } = race.entrants[car]!;
  const from = placementOf(race.cars[car]!);
  const rest = restingPlace(race, car);
  const wheel = wheelPlace(from, rest);
  const wreck = drawing(boundingBox([rest.at, wheel], 60), (pen) => {
    placed(pen, [rest.at[0] + 3, rest.at[1] + 5], rest.angle, () => shadow(spec.model).draw(pen));
    placed(pen, rest.at, rest.angle, () => underside(spec.model, colour).draw(pen));
    placed(pen, wheel, 20, () => LOOSE_WHEEL.draw(pen));
  });
  return [debris(from.at, colour, true), debris(rest.at, colour, true), wreck];
}

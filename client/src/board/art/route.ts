import { distance, type Point, SQUARE } from '@hairpin/shared/geometry/point';
import { memo } from '@hairpin/shared/memo';
import type { Track } from '@hairpin/shared/track/track';
import { bearing, between } from '../scene/motion';

export interface Waypoint {
  readonly at: Point;
  readonly angle: number;
}

/** The route as a point every square. */
export const waypointsOf: (track: Track) => readonly Waypoint[] = memo(({ route }) => {
  const waypoints: Waypoint[] = [];
  let next = 0;
  for (let i = 1; i < route.length; i++) {
    const [from, to] = [route[i - 1]!, route[i]!];
    const leg = distance(from, to);
    for (; next < leg; next += SQUARE) waypoints.push({ at: between(from, to, next / leg), angle: bearing(from, to) });
    next -= leg;
  }
  return waypoints.length > 0 ? waypoints : [{ at: route[0] ?? [0, 0], angle: 0 }];
});

/** The next few squares of road. At a level crossing, the car's own direction says which road it is on. */
export function roadAhead(track: Track, at: Point, angle: number | undefined, squares: number): Waypoint[] {
  const waypoints = waypointsOf(track);
  let nearest = 0;
  let min = Infinity;
  waypoints.forEach((waypoint, i) => {
    const dist = distance(at, waypoint.at);
    if (dist >= min) return;
    const cost = dist + (angle === undefined ? 0 : (1 - Math.cos(angle - waypoint.angle)) * 2 * SQUARE);
    if (cost < min) [nearest, min] = [i, cost];
  });
  const ahead = waypoints.slice(nearest, nearest + squares);
  return track.circuit ? ahead.concat(waypoints.slice(0, squares - ahead.length)) : ahead;
}

import { distance, inMillimetres, type Point, SQUARE } from '../../geometry/point';
import { between } from '../compile/polyline';
import { gateDistances, NO_ROAD, roadDistancesFrom } from '../query/distance';
import { drive } from '../query/drive';
import { pointOf, roadGridOf } from '../query/road-grid';
import type { Track } from '../track';

/**
 * The places on a track's route that a car could keep `reach` squares away from and still save distance.
 * Each place is walled off in turn, and the road is searched for a way from the gate before it to the gate after.
 */
export function skippable(track: Track, reach: number): Point[] {
  const roadGrid = roadGridOf(track);
  const spots = Array.from(roadGrid.cells, (_, spot) => inMillimetres(pointOf(roadGrid, spot)));
  const skipped: Point[] = [];
  let passed = 0;
  let stretch = [track.route[0]!];
  // The route ends on the line to the nearest millimetre, which may be just short of it.
  const beyond = between(track.route.at(-2)!, track.route.at(-1)!, 1.2);
  for (const point of [...track.route.slice(1), beyond]) {
    const { gates } = drive({ track, laps: 1 }, passed, stretch.at(-1)!, point);
    stretch.push(point);
    if (gates === passed) continue;
    const behind = passed > 0 ? gateDistances(track, passed - 1) : spots.map((at) => distance(at, track.route[0]!));
    const ahead = gateDistances(track, passed);
    const sources = spots.flatMap((_, spot) => (behind[spot]! <= SQUARE ? [[spot, behind[spot]!] as const] : []));
    for (const place of stretch.filter((_, i) => i % 3 === 0)) {
      const open = spots.map((at) => distance(at, place) > reach * SQUARE);
      const links = roadGrid.links.map((ways, spot) => (open[spot] ? ways : 0));
      const far = roadDistancesFrom({ ...roadGrid, links }, sources, (stretch.length - 1) * SQUARE);
      if (far.some((mm, spot) => mm < NO_ROAD && open[spot] && ahead[spot]! <= SQUARE)) skipped.push(place);
    }
    [passed, stretch] = [gates, [point]];
  }
  if (passed < track.gates.length) throw new Error('The route does not reach the finish.');
  return skipped;
}

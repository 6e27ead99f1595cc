import { inMillimetres, type Point, SQUARE, samePoint } from '../../geometry/point';
import { NO_ROAD, roadDistancesFrom, toNextGate } from '../../track/query/distance';
import { drive } from '../../track/query/drive';
import { pointOf, roadGridOf, spotOf } from '../../track/query/road-grid';
import { MAX_CARS } from '../../track/track';
import { escapeFrom } from './escape';
import { landings } from './landings';
import type { Landing, StartPoint, VectorRace } from './state';

export const hasGhosts = (race: VectorRace): boolean => race.options.includes('ghost-cars');

export function isTaken(race: VectorRace, mover: number, point: Point): boolean {
  return (
    !hasGhosts(race) &&
    race.cars.some(
      (other, car) => car !== mover && other.status === 'running' && other.onTrack && samePoint(other.at, point),
    )
  );
}

/** A car's nine points, with those where a rival stands closed unless the free ones all end in a crash. */
export function ninePoints(race: VectorRace, car: number): readonly Landing[] {
  const nine = landings(race, race.cars[car]!);
  // A car that finishes leaves the track at the line, so it needs no room beyond it.
  const taken = nine.filter((point) => point.status === 'open' && point.finishAt > 1 && isTaken(race, car, point.at));
  if (taken.length === 0) return nine;
  const free = nine.filter((point) => !taken.includes(point));
  if (escapeFrom(race, free) !== 'found') return nine;
  return nine.map((point) => (taken.includes(point) ? { ...point, status: 'closed' } : point));
}

/** The free start points: the front row, and those behind it only where it is too short for the field. */
export function startPoints(race: VectorRace, car: number): StartPoint[] {
  let points: Point[] = [];
  for (const row of race.track.startRows) if (points.length < race.cars.length) points = points.concat(row);
  return points.filter((at) => !isTaken(race, car, at)).map((at) => ({ id: `${at}`, at }));
}

/** Where a crashed car restarts: where it stood, or the free point nearest by road, ties going rearmost. */
export function restartPoint(race: VectorRace, car: number): Point {
  const { at, gates } = race.cars[car]!;
  if (!isTaken(race, car, at)) return at;
  const roadGrid = roadGridOf(race.track);
  const far = roadDistancesFrom(roadGrid, [[spotOf(roadGrid, at[0], at[1]), 0]], 2 * MAX_CARS * SQUARE);
  let best = { point: at, far: NO_ROAD, toGo: 0 };
  far.forEach((away, spot) => {
    if (away === NO_ROAD || away > best.far) return;
    const point = pointOf(roadGrid, spot);
    // Beyond its next gate, the car would have to turn back for it.
    if (isTaken(race, car, point) || drive(race, gates, inMillimetres(at), inMillimetres(point)).gates > gates) return;
    const toGo = toNextGate(race, gates, inMillimetres(point));
    if (away < best.far || toGo > best.toGo) best = { point, far: away, toGo };
  });
  return best.point;
}

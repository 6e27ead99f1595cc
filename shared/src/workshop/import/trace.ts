import { distance, type Point } from '../../geometry/point';
import { importText as t } from '../../text/en/workshop/import';
import { MAX_POINTS } from '../../track/format/limits';

/** The lines found in a file, in any unit, with x running east and y running south. */
export interface Trace {
  readonly name?: string;
  readonly lines: readonly (readonly Point[])[];
}

export function limitPoints(count: number): void {
  if (count > MAX_POINTS) throw new Error(t('manyPoints'));
}

/** Flattens longitudes and latitudes onto the ground round the middle one, with north up. */
export function project(lines: readonly (readonly Point[])[]): Point[][] {
  const stray = lines.flat().find(([lon, lat]) => !(Math.abs(lon) <= 360 && Math.abs(lat) <= 90));
  if (stray) throw new Error(t('notOnEarth', { lon: stray[0], lat: stray[1] }));
  const all = lines.flat();
  const [lon0, lat0] = all[all.length >> 1] ?? [0, 0];
  const narrowing = Math.cos((lat0 * Math.PI) / 180);
  // A receiver with no fix reports 0, 0.
  const fixed = ([lon, lat]: Point): boolean => lon !== 0 || lat !== 0 || Math.abs(lon0) + Math.abs(lat0) < 1;
  return lines.map((line) =>
    line.filter(fixed).map(([lon, lat]) => [(((lon - lon0 + 900) % 360) - 180) * narrowing, lat0 - lat]),
  );
}

/** The least and greatest corner of the box round some points. */
export function boxOf(points: readonly Point[]): [Point, Point] {
  const most = (axis: 0 | 1, sign: number): number =>
    sign * points.reduce((best, point) => Math.max(best, sign * point[axis]), -Infinity);
  return [
    [most(0, -1), most(1, -1)],
    [most(0, 1), most(1, 1)],
  ];
}

export const sizeOf = (points: readonly Point[]): number => distance(...boxOf(points));

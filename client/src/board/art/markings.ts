import { distance, type Point, SQUARE } from '@hairpin/shared/geometry/point';
import { memo } from '@hairpin/shared/memo';
import type { Track } from '@hairpin/shared/track/track';
import { boundingBox, grown, overlap } from '../scene/box';
import { bearing } from '../scene/motion';
import type { Pen } from '../scene/scene';
import { placed, stroke } from './pen';
import { type Waypoint, waypointsOf } from './route';

const ARROW_SQUARES = 13;

/** The chequered line. A text map's finish is the outline of some squares, which takes finer checks. */
export function paintFinish(pen: Pen, track: Track, dark: string, light: string): void {
  const { ctx, area, px } = pen;
  const gate = track.gates.at(-1)!;
  const check = Math.max(gate.length > 4 ? SQUARE / 4 : SQUARE / 2.5, 2 * px);
  for (let i = 0; i < gate.length; i += 4) {
    const from: Point = [gate[i]!, gate[i + 1]!];
    const to: Point = [gate[i + 2]!, gate[i + 3]!];
    if (!overlap(boundingBox([from, to], check), area)) continue;
    const long = distance(from, to);
    const count = 2 * Math.ceil(long / check / 2);
    placed(pen, from, bearing(from, to), () => {
      ctx.fillStyle = light;
      ctx.fillRect(0, -check, long, 2 * check);
      ctx.fillStyle = dark;
      for (let n = 0; n < count; n++) ctx.fillRect((n * long) / count, n % 2 ? 0 : -check, long / count, check);
    });
  }
}

/** Where the arrows go: evenly along the route, but not at the line or where two roads cross. */
const arrowsOf: (track: Track) => Waypoint[] = memo((track) => {
  const waypoints = waypointsOf(track);
  const cellOf = ({ at }: Waypoint): string => `${at.map((dist) => Math.round(dist / SQUARE / 5))}`;
  const firstIn = new Map<string, number>();
  const crossings = new Set<string>();
  waypoints.forEach((waypoint, i) => {
    const cell = cellOf(waypoint);
    if (!firstIn.has(cell)) firstIn.set(cell, i);
    else if (track.circuit && i - firstIn.get(cell)! > 2 * ARROW_SQUARES) crossings.add(cell);
  });
  return waypoints.filter(
    (waypoint, i) => i % ARROW_SQUARES === 4 && i < waypoints.length - 5 && !crossings.has(cellOf(waypoint)),
  );
});

export function paintArrows(pen: Pen, track: Track, shape: string, ink: string, width: number): void {
  const near = grown(pen.area, 2 * SQUARE);
  const path = new Path2D(shape);
  for (const { at, angle } of arrowsOf(track)) {
    if (at[0] < near.left || at[0] > near.right || at[1] < near.top || at[1] > near.bottom) continue;
    placed(pen, at, angle, () => stroke(pen, path, ink, width));
  }
}

import { type Heading, inMillimetres, type Point, type Pose, SQUARE } from '../../geometry/point';
import { MAX_CARS } from '../track';
import { beside, type RoadGeometry } from './gates';

/** Delta's grid, in millimetres. */
const LANE = 60;
const FRONT_ROW = 50;
const ROW = 120;
const ABREAST = 4;
/** A car's body, with a little over for rounding. */
const CAR_WIDTH = 42;
const CAR_LENGTH = 82;

const D = Math.SQRT1_2;
// biome-ignore format: a table
export const COMPASS: readonly Point[] = [[1, 0], [D, D], [0, 1], [-D, D], [-1, 0], [-D, -D], [0, -1], [D, -D]];

function nearestHeading([dx, dy]: Point): Heading {
  const agreement = COMPASS.map(([x, y]) => x * dx + y * dy);
  return agreement.indexOf(Math.max(...agreement)) as Heading;
}

/** Takes places in order, up to a full field, leaving out any where a car would touch one already placed. */
export function lineUp(places: readonly Point[], heading: Heading): Pose[] {
  const [dx, dy] = COMPASS[heading]!;
  const grid: Pose[] = [];
  for (const at of places) {
    const touches = grid.some((other) => {
      const [x, y] = [at[0] - other.at[0], at[1] - other.at[1]];
      return Math.abs(x * dx + y * dy) < CAR_LENGTH && Math.abs(x * dy - y * dx) < CAR_WIDTH;
    });
    if (!touches && grid.length < MAX_CARS) grid.push({ at, heading });
  }
  return grid;
}

/** Delta's start places behind a line that is `start` squares along the road. */
export function gridBehind({ line, width, road }: RoadGeometry, start: number): Pose[] {
  const abreast = Math.min(ABREAST, Math.floor((width * SQUARE - 40) / LANE) + 1);
  const places: Point[] = [];
  for (let row = 0; row < MAX_CARS; row++) {
    const far = start - (FRONT_ROW + row * ROW) / SQUARE;
    if (far < 0 && !line.closed) break;
    for (let lane = 0; lane < abreast; lane++) {
      places.push(beside(line, far, ((lane - (abreast - 1) / 2) * LANE) / SQUARE));
    }
  }
  const onRoad = places.filter((at) => road.contains(at));
  return lineUp(onRoad, nearestHeading(line.direction(start)));
}

/** Vector's start points: bands one square deep behind the line, as many as a full field needs. */
export function rowsBehind({ line, width, road }: RoadGeometry, start: number): Point[][] {
  const [cx, cy] = line.at(start);
  const [dx, dy] = line.direction(start);
  const centre = beside(line, start, 0);
  const across = ([x, y]: Point): number => (y - cy) * dx - (x - cx) * dy;
  const bands: Point[][] = Array.from({ length: MAX_CARS }, () => []);
  const reach = Math.ceil(width / 2 + MAX_CARS);
  for (let y = Math.round(cy) - reach; y <= cy + reach; y++) {
    for (let x = Math.round(cx) - reach; x <= cx + reach; x++) {
      const band = bands[Math.floor((cx - x) * dx + (cy - y) * dy - 0.05)];
      if (!band || Math.abs(across([x, y])) > width / 2 - 0.05) continue;
      if (road.clear(centre, inMillimetres([x, y]))) band.push([x + 0, y + 0]);
    }
  }
  const rows: Point[][] = [];
  for (const band of bands) {
    if (band.length > 0 && rows.flat().length < MAX_CARS) rows.push(band.sort((a, b) => across(a) - across(b)));
  }
  return rows;
}

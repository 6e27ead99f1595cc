import { EndType, inflatePaths, JoinType, ramerDouglasPeucker } from 'clipper2-ts';
import { type Point, SQUARE } from '../../geometry/point';
import { type Ring, Road } from '../../geometry/road';
import type { CentreLine } from '../format/file';
import { DELTA_WIDTH, MAX_LENGTH, MAX_SIDE, MAX_WIDTH, MIN_CIRCUIT, MIN_SPRINT, MIN_WIDTH } from '../format/limits';
import { type Problem, problem, TrackFault } from '../format/problem';
import type { Track } from '../track';
import { beside, type PlacedGate, placeGates, type RoadGeometry } from './gates';
import { nearnessOf } from './nearness';
import { lineOf, Polyline } from './polyline';
import { gridBehind, rowsBehind } from './starts';

const MOST_CROSSINGS = 60;
/** Clipper works in whole numbers. Tenths of a millimetre keep its rounding out of the result. */
const FINE = 10;

/** The outline of a road along a line. */
function edgeAlong(line: Polyline, width: number): Ring[] {
  const scale = SQUARE * FINE;
  const path = line.points.map(([x, y]) => ({ x: Math.round(x * scale), y: Math.round(y * scale) }));
  const middle = path.length >> 1;
  // Simplified in two halves, since the algorithm measures from the line between a path's ends, and a ring's ends meet.
  const halves = [path.slice(0, middle + 1), path.slice(middle)].map((half) => ramerDouglasPeucker(half, FINE / 2));
  return inflatePaths(halves, (width * scale) / 2, JoinType.Round, EndType.Round, 2, FINE)
    .map((ring) => ring.map(({ x, y }): Point => [Math.round(x / FINE) + 0, Math.round(y / FINE) + 0]))
    .map((ring) => new Polyline(ring, true))
    .filter((ring) => ring.length > SQUARE)
    .map((ring) => ring.points.slice(1).flat());
}

function measuredLine(shape: CentreLine): Polyline {
  const { points, width, closed } = shape;
  const fail = (why: Problem): never => {
    throw new TrackFault({ ...why, at: points[0] });
  };
  if (!(width >= MIN_WIDTH)) fail(problem('too-narrow', { least: MIN_WIDTH }));
  if (width > MAX_WIDTH) fail(problem('too-large.width', { most: MAX_WIDTH }));
  for (const axis of [0, 1] as const) {
    const low = points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
    if (points.some((point) => !(point[axis] - low <= MAX_SIDE))) {
      fail(problem('too-large.area', { most: MAX_SIDE }));
    }
  }
  const length = points.length > 0 ? new Polyline(points, closed).length : 0;
  if (length > MAX_LENGTH) fail(problem('too-large.length', { most: MAX_LENGTH }));
  const least = Math.ceil(closed ? Math.max(MIN_CIRCUIT, 7 * width) : Math.max(MIN_SPRINT, 3 * width));
  const line = length > 0 ? lineOf(shape) : undefined;
  if (line && line.length >= least) return line;
  return fail(problem('too-short', { least }));
}

const merge = (line: Polyline, far: number): Problem => ({
  ...problem('merge'),
  at: line.at(far),
});

/** Places where so much road has no gate that some of it could be left out. */
function ungated({ line, width, nearness }: RoadGeometry, start: number, gates: readonly PlacedGate[]): number[] {
  const places = [start, ...gates.map(({ far }) => far)];
  const gaps = gates.filter(({ far }, i) => far - places[i]! > 20 + 5 * width).map(({ far }) => far - 10 - 2 * width);
  const loops = nearness.crossings.filter(([a, b]) => {
    const inside = gates.filter(({ far }) => far % line.length > a && far % line.length < b).length;
    return inside < 2 || (line.closed && gates.length - inside < 2);
  });
  return [...gaps, ...loops.map(([a]) => a)];
}

export function compileLine(name: string, shape: CentreLine): Track {
  const { width, closed } = shape;
  const line = measuredLine(shape);
  const nearness = nearnessOf(line, width, MOST_CROSSINGS);
  if (!nearness) {
    throw new TrackFault(problem('merge.often'));
  }
  const { merges } = nearness;
  const firsts = merges.filter((far, i) => i === 0 || far - merges[i - 1]! > width);
  if (firsts.length > 0) throw new TrackFault(...firsts.map((far) => merge(line, far)));

  const edge = edgeAlong(line, width);
  const geometry: RoadGeometry = { line, width, road: new Road(edge), nearness };
  const placed = placeGates(geometry);
  const startRows = placed ? rowsBehind(geometry, placed.start) : [];
  if (!placed || startRows.length === 0) {
    throw new TrackFault({ ...problem('no-start'), at: line.at(0) });
  }
  const { start, gates } = placed;
  const skippable = ungated(geometry, start, gates);
  if (skippable.length > 0) throw new TrackFault(...skippable.map((far) => merge(line, far)));

  const length = gates.at(-1)!.far - start;
  const steps = Math.ceil(length);
  const grid = width >= DELTA_WIDTH ? gridBehind(geometry, start) : [];
  return {
    version: 1,
    name,
    circuit: closed,
    games: grid.length > 0 ? ['vector', 'delta'] : ['vector'],
    edge,
    gates: gates.map(({ gate }) => gate),
    startRows,
    grid,
    route: Array.from({ length: steps + 1 }, (_, i) => beside(line, start + (length * i) / steps, 0)),
    length: Math.round(length),
  };
}

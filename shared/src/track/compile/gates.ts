import { type Point, SQUARE } from '../../geometry/point';
import type { Road } from '../../geometry/road';
import type { Gate } from '../track';
import type { Nearness } from './nearness';
import type { Polyline } from './polyline';

/** The usual distance between gates, in squares. */
const SPACING = 16;
const FEWEST = 5;
/** Gates reach this many millimetres past each edge, so that rounding leaves no gap. */
const OVERHANG = 4;
/** A sprint's start line is this many squares along its road, which leaves room for the grid. */
const RUN_UP = 5;

/** A road along a line, while it is being compiled. The line and the width are in squares. */
export interface RoadGeometry {
  readonly line: Polyline;
  readonly width: number;
  readonly road: Road;
  readonly nearness: Nearness;
}

export interface PlacedGate {
  /** How far along the line. On a circuit this runs on past the line's end, to the start line a lap later. */
  readonly far: number;
  readonly gate: Gate;
}

/** The point, in whole millimetres, `right` squares to the right of the line. */
export function beside(line: Polyline, far: number, right: number): Point {
  const [x, y] = line.at(far);
  const [dx, dy] = line.direction(far);
  return [Math.round((x - dy * right) * SQUARE) + 0, Math.round((y + dx * right) * SQUARE) + 0];
}

/** The gate square across the road, unless a crossing or the inside of a corner leaves no edge for it to end on. */
function gateAt({ line, width, road, nearness }: RoadGeometry, far: number): PlacedGate | undefined {
  if (nearness.crowded(far)) return undefined;
  const ends = [-1, 1].map((side) => beside(line, far, side * (width / 2 + OVERHANG / SQUARE)));
  return ends.some((end) => road.contains(end)) ? undefined : { far, gate: ends.flat() };
}

/** The gate nearest to `far`, no more than `back` before it or `on` after it. */
function gateNear(geometry: RoadGeometry, far: number, back: number, on: number): PlacedGate | undefined {
  for (let away = 0; away <= Math.max(back, on); away += 0.5) {
    const gate = (away <= on && gateAt(geometry, far + away)) || (away <= back && gateAt(geometry, far - away));
    if (gate) return gate;
  }
  return undefined;
}

/** The start, and the gates after it. A line that falls in a crossing or a corner slides to the nearest clear road. */
export function placeGates(geometry: RoadGeometry): { start: number; gates: PlacedGate[] } | undefined {
  const { line, width, nearness } = geometry;
  const slide = Math.min(6 * width, line.length / 4);
  const first = line.closed ? gateNear(geometry, 0, slide, slide) : gateNear(geometry, RUN_UP, 0, slide);
  const finish = line.closed
    ? first && { ...first, far: first.far + line.length }
    : gateNear(geometry, line.length - 1, slide, 0);
  if (!first || !finish) return undefined;
  const start = first.far;

  // A gate each side of every crossing leaves only one way through it.
  const flanks = nearness.crossings
    .flat()
    .map((far) => (line.closed ? start + ((far - start + line.length) % line.length) : far))
    .flatMap((far) => [
      gateNear(geometry, far - width - 1, 2 * width, 0),
      gateNear(geometry, far + width + 1, 0, 2 * width),
    ])
    .filter((flank): flank is PlacedGate => flank !== undefined && flank.far < finish.far - 2)
    .sort((a, b) => a.far - b.far);

  const spacing = Math.min(SPACING, line.length / FEWEST);
  const gates: PlacedGate[] = [];
  let from = start;
  for (const fixed of [...flanks, finish]) {
    if (fixed !== finish && fixed.far < from + 2) continue;
    const parts = Math.max(1, Math.round((fixed.far - from) / spacing));
    const part = (fixed.far - from) / parts;
    for (let i = 1; i < parts; i++) {
      const gate = gateNear(geometry, from + i * part, part / 2 - 0.5, part / 2 - 0.5);
      if (gate) gates.push(gate);
    }
    gates.push(fixed);
    from = fixed.far;
  }
  return { start, gates };
}

import type { Heading, Point, Pose } from '../../../geometry/point';
import { CAR_LENGTH, CAR_WIDTH } from '../tables/templates';

/** One step along each heading. A diagonal step is a millimetre on each axis. */
export const STEP: readonly Point[] = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];

export const turned = (heading: Heading, by: number): Heading => ((heading + by) & 7) as Heading;

export const stepsIn = (run: number, heading: Heading): number => (heading & 1 ? Math.round(run * Math.SQRT1_2) : run);

export function stepped([x, y]: Point, heading: Heading, steps: number): Point {
  const [dx, dy] = STEP[heading]!;
  return [x + dx * steps, y + dy * steps];
}

/**
 * A rectangle at one of the eight headings, as the least and greatest of x, y, x + y and x - y over it.
 * Every side of every such rectangle lies along one of those axes, so two overlap exactly when all four ranges do.
 */
export type Footprint = readonly number[];

const onAxes = ([x, y]: Point): number[] => [x, y, x + y, x - y];

const STEP_ON_AXES: readonly number[][] = STEP.map(onAxes);

/** How far a body reaches from its centre on each axis, by heading. */
const REACH: readonly number[][] = STEP_ON_AXES.map((forward, index) => {
  const heading = index as Heading;
  const sideways = STEP_ON_AXES[turned(heading, 2)]!;
  const [nose, flank] = [stepsIn(CAR_LENGTH / 2, heading), stepsIn(CAR_WIDTH / 2, heading)];
  return forward.map((along, axis) => Math.abs(along) * nose + Math.abs(sideways[axis]!) * flank);
});

/** The ground that a car covers in driving straight from one point to another. */
export function swept(from: Point, to: Point, heading: Heading): Footprint {
  const [a, b, reach] = [onAxes(from), onAxes(to), REACH[heading]!];
  const shape: number[] = [];
  for (let axis = 0; axis < 4; axis++) {
    shape.push(Math.min(a[axis]!, b[axis]!) - reach[axis]!, Math.max(a[axis]!, b[axis]!) + reach[axis]!);
  }
  return shape;
}

export const bodyOf = ({ at, heading }: Pose): Footprint => swept(at, at, heading);

/** Touching is not overlapping. */
export function overlap(a: Footprint, b: Footprint): boolean {
  for (let i = 0; i < 8; i += 2) if (a[i + 1]! <= b[i]! || b[i + 1]! <= a[i]!) return false;
  return true;
}

/** A shape that slides along a heading overlaps a fixed one strictly between these numbers of steps, if ever. */
export function contact(moving: Footprint, heading: Heading, fixed: Footprint): readonly [number, number] | undefined {
  let [enter, leave] = [-Infinity, Infinity];
  for (let axis = 0; axis < 4; axis++) {
    const rate = STEP_ON_AXES[heading]![axis]!;
    const least = fixed[2 * axis]! - moving[2 * axis + 1]!;
    const most = fixed[2 * axis + 1]! - moving[2 * axis]!;
    if (rate === 0) {
      if (least >= 0 || most <= 0) return undefined;
    } else {
      enter = Math.max(enter, (rate > 0 ? least : most) / rate);
      leave = Math.min(leave, (rate > 0 ? most : least) / rate);
    }
  }
  return enter < leave ? [enter, leave] : undefined;
}

/** The fewest steps along a heading that take a shape clear of all the others. */
export function stepsToClear(moving: Footprint, heading: Heading, others: readonly Footprint[]): number {
  const spans = others.map((other) => contact(moving, heading, other)).filter((span) => span !== undefined);
  let steps = 0;
  for (const [enter, leave] of spans.sort((a, b) => a[0] - b[0])) {
    if (enter < steps && steps < leave) steps = Math.ceil(leave);
  }
  return steps;
}

export const covers = (shape: Footprint, point: Point): boolean =>
  onAxes(point).every((value, axis) => shape[2 * axis]! <= value && value <= shape[2 * axis + 1]!);

import type { Heading, Point, Pose } from '../../../geometry/point';
import { type Course, drive } from '../../../track/query/drive';
import type { DeltaRace, Stop } from '../state';
import type { Leg, Side } from '../tables/templates';
import { bodyOf, contact, type Footprint, overlap, stepped, stepsIn, swept, turned } from './shapes';

/** All that the road needs to know of a car. */
export interface TrackPose extends Pose {
  readonly gates: number;
}

/** One straight leg, as driven. */
export interface Run {
  readonly from: Point;
  readonly to: Point;
  readonly heading: Heading;
}

/** A template laid on the road, cut short at the edge or the finish. Its own pose is where it ends. */
export interface Travel extends TrackPose {
  readonly runs: readonly Run[];
  readonly stop: Stop | undefined;
}

export function travel(course: Course, start: TrackPose, legs: readonly Leg[], side: Side): Travel {
  let { at, heading, gates } = start;
  let stop: Stop | undefined;
  const runs: Run[] = [];
  for (const [turn, run] of legs) {
    heading = turned(heading, turn * side);
    const steps = stepsIn(run, heading);
    let to = stepped(at, heading, steps);
    let driven = drive(course, gates, at, to);
    if (driven.finishAt <= 1) {
      stop = 'finish';
      to = stepped(at, heading, Math.round(driven.finishAt * steps));
    } else if (driven.exitAt <= 1) {
      stop = 'edge';
      to = stepped(at, heading, Math.max(0, Math.ceil(driven.exitAt * steps - 1e-6) - 1));
      driven = drive(course, gates, at, to);
    }
    runs.push({ from: at, to, heading });
    at = to;
    gates = driven.gates;
    if (stop) break;
  }
  return { at, heading, gates, runs, stop };
}

export const footprintOf = ({ from, to, heading }: Run): Footprint => swept(from, to, heading);

/** A car that a move rams, and the run that first touches it. */
export interface Hit {
  readonly car: number;
  readonly run: Run;
  /** Where it stood when the move began. */
  readonly at: Point;
}

/** No template can touch a car that stands further than this from its start, on either axis. */
const OUT_OF_REACH = 260;

/** The cars that a move rams, in the order that it reaches them. */
export function hitsOf({ cars }: DeltaRace, mover: number, { runs }: Travel): Hit[] {
  const [x, y] = runs[0]!.from;
  const found: (Hit & { readonly when: number })[] = [];
  cars.forEach((other, car) => {
    if (car === mover || other.status !== 'running') return;
    if (Math.abs(other.at[0] - x) > OUT_OF_REACH || Math.abs(other.at[1] - y) > OUT_OF_REACH) return;
    const body = bodyOf(other);
    const leg = runs.findIndex((run) => overlap(footprintOf(run), body));
    const run = runs[leg];
    if (!run) return;
    const [enter] = contact(swept(run.from, run.from, run.heading), run.heading, body)!;
    found.push({ car, run, at: other.at, when: leg * OUT_OF_REACH + Math.max(0, enter) });
  });
  return found.sort((a, b) => a.when - b.when);
}

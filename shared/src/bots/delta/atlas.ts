import { STEP, stepsIn, turned } from '../../games/delta/placement/shapes';
import { isTurn, type Side, TEMPLATE_IDS, TEMPLATES, type TemplateId } from '../../games/delta/tables/templates';
import type { Heading } from '../../geometry/point';
import { memo } from '../../memo';
import type { Track } from '../../track/track';
import { type Lattice, latticeOf, OFF } from './lattice';

/** Bots count in millimetres of road: a move lost is worth one template's length. */
export const MOVE = 160;

/** A template laid on the lattice from one heading. */
export interface Course {
  readonly steps: Uint8Array;
  /** The real template ends between nodes, so by this chance a car is nearest to the next node along `slip`. */
  readonly slipping: number;
  readonly slip: number;
}

/** A template to one side, laid from each heading. */
export interface Laid {
  readonly template: TemplateId;
  readonly side: Side;
  readonly courses: readonly Course[];
}

/** What bots know of a track, whatever they drive. A pose is node * 8 + heading. */
export interface Atlas extends Lattice {
  readonly laid: readonly Laid[];
  /** Nodes from this one on are past the end of the road. */
  readonly home: number;
  /** The nodes of each stretch, all in order from the end of the road to its start. */
  readonly backwards: readonly Int32Array[];
  /** For each pose, the cost of the best line from there to the end at a steady pace. */
  readonly cost: Float32Array;
  /** For each node, the cost from its best heading. */
  readonly best: Float32Array;
}

export const swung = (pose: number, by: number): number => (pose & ~7) | ((pose + by) & 7);

/** How far a displacement goes along a heading. */
export function along(heading: number, dx: number, dy: number): number {
  const [hx, hy] = STEP[heading]!;
  return (hx * dx + hy * dy) * (heading & 1 ? Math.SQRT1_2 : 1);
}

function lay(template: TemplateId, side: Side, start: Heading, pitch: number): Course {
  const steps: number[] = [];
  let [heading, dx, dy] = [start, 0, 0];
  for (const [turn, run] of TEMPLATES[template].legs) {
    heading = turned(heading, turn * side);
    const exact = stepsIn(run, heading);
    const count = Math.max(1, Math.round(exact / pitch));
    for (let i = 0; i < count; i++) steps.push(heading);
    dx += STEP[heading]![0] * (exact - count * pitch);
    dy += STEP[heading]![1] * (exact - count * pitch);
  }
  const slip = STEP.findIndex(([x, y]) => x === Math.sign(dx) && y === Math.sign(dy));
  const slipping = Math.min(1, Math.max(Math.abs(dx), Math.abs(dy)) / pitch);
  return { steps: Uint8Array.from(steps), slipping, slip };
}

/** The pose that a course leads to, or the complement (~) of the pose in which it meets the edge. */
export function walk({ next, home }: Atlas, pose: number, { steps }: Course): number {
  let node = pose >> 3;
  if (node >= home) return home * 8;
  for (let i = 0; i < steps.length; i++) {
    const onward = next[node * 8 + steps[i]!]!;
    if (onward === OFF) return ~(node * 8 + steps[i]!);
    if (onward >= home) return home * 8;
    node = onward;
  }
  return node * 8 + steps[steps.length - 1]!;
}

/** Where a course that leads to this pose may end instead. Allowing for it keeps bots off lines that only just fit. */
export function slipped({ next, home }: Atlas, to: number, { slip }: Course): number {
  const node = slip < 0 || to >> 3 >= home ? OFF : next[(to & ~7) + slip]!;
  return node === OFF || node >= home ? to : node * 8 + (to & 7);
}

/** A move's usual cost: a Straight can be driven faster than a Gentle, and the tighter turns mean risk or a low gear. */
const STEADY: Readonly<Partial<Record<TemplateId, number>>> = { straight: 150, gentle: 172, swerve: 440, sharp: 440 };
/** Stopping, to turn on the spot. */
export const HALT = 900;
export const NO_LINE = 1e7;

function sweep(atlas: Atlas, nodes: Int32Array): void {
  const { cost, best, home, far } = atlas;
  const usual = atlas.laid.filter(({ template }) => STEADY[template]);
  const prices = usual.map(({ template }) => STEADY[template]!);
  for (const node of nodes) {
    let least = best[node]!;
    for (let pose = node * 8; pose < node * 8 + 8; pose++) {
      for (let i = 0; i < usual.length; i++) {
        const course = usual[i]!.courses[pose & 7]!;
        const to = walk(atlas, pose, course);
        let onward = to < 0 ? best[~to >> 3]! + HALT : cost[to]!;
        const beside = to < 0 ? NO_LINE : cost[slipped(atlas, to, course)]!;
        if (beside < NO_LINE && onward < NO_LINE) onward += course.slipping * (beside - onward);
        // Only part of the last move is needed.
        if (to >> 3 >= home) onward = Math.min(0, far[node]! - MOVE) + MOVE / 8;
        cost[pose] = Math.min(cost[pose]!, prices[i]! + onward);
      }
      least = Math.min(least, cost[pose]!);
    }
    best[node] = least;
    for (let pose = node * 8; pose < node * 8 + 8; pose++) cost[pose] = Math.min(cost[pose]!, least + HALT);
  }
}

function draw(lattice: Lattice, home: number): Atlas {
  const { end, far, pitch, stretches } = lattice;
  const laid = TEMPLATE_IDS.flatMap((template) =>
    (isTurn(template) ? ([-1, 1] as const) : ([0] as const)).map(
      (side): Laid => ({
        template,
        side,
        courses: STEP.map((_, start) => lay(template, side, start as Heading, pitch)),
      }),
    ),
  );
  const cost = new Float32Array(end * 8 + 8).fill(NO_LINE, 0, home * 8);
  const best = new Float32Array(end + 1).fill(NO_LINE, 0, home);
  const backwards = stretches
    .filter(({ first }) => first < home)
    .map(({ nodes }) => Int32Array.from(nodes.values()).sort((a, b) => far[a]! - far[b]!))
    .reverse();
  const atlas = { ...lattice, laid, home, backwards, cost, best };
  for (const nearestFirst of backwards) {
    // The first sweep settles cars that face the gate; the second, those that must first drive away from it.
    sweep(atlas, nearestFirst);
    sweep(atlas, nearestFirst);
  }
  return atlas;
}

const lattices: (track: Track) => Lattice = memo(latticeOf);

/** For a sprint, or a circuit's last lap: nothing past the line matters. */
export const finishAtlas: (track: Track) => Atlas = memo((track) => {
  const lattice = lattices(track);
  return draw(lattice, lattice.stretches[track.gates.length]?.first ?? lattice.end);
});

/** For a lap with another to follow. */
export const lapAtlas: (track: Track) => Atlas = memo((track) => draw(lattices(track), lattices(track).end));

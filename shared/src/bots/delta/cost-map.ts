import { STEP, stepsIn, turned } from '../../games/delta/placement/shapes';
import { isTurn, type Side, TEMPLATE_IDS, TEMPLATES, type TemplateId } from '../../games/delta/tables/templates';
import type { Heading } from '../../geometry/point';
import { memo } from '../../memo';
import type { Track } from '../../track/track';
import { type Lattice, latticeOf, OFF } from './lattice';

/** Every cost is in millimetres of road, so a lost move costs the length of a Straight. */
export const MOVE_LENGTH = 160;

/** A template laid on the lattice from one heading. */
export interface LatticePath {
  readonly steps: Uint8Array;
  /** The real template ends between nodes. By this chance, the nearest is the next one along `otherEndHeading`. */
  readonly otherEndChance: number;
  readonly otherEndHeading: number;
}

/** A template to one side, laid from each heading. */
export interface SidedTemplate {
  readonly template: TemplateId;
  readonly side: Side;
  readonly paths: readonly LatticePath[];
}

/** The cost to the finish from every pose on the lattice, for any car. A pose is node * 8 + heading. */
export interface CostMap extends Lattice {
  readonly templates: readonly SidedTemplate[];
  /** Nodes from this one on are past the end of the road. */
  readonly finishNode: number;
  /** The nodes of each stretch, all in order from the end of the road to its start. */
  readonly nodesFromFinish: readonly Int32Array[];
  /** For each pose, the cost of the best line from there to the end at a steady pace. */
  readonly cost: Float32Array;
  /** For each node, the cost from its best heading. */
  readonly best: Float32Array;
}

export const rotated = (pose: number, by: number): number => (pose & ~7) | ((pose + by) & 7);

/** How far a displacement goes along a heading. */
export function along(heading: number, dx: number, dy: number): number {
  const [hx, hy] = STEP[heading]!;
  return (hx * dx + hy * dy) * (heading & 1 ? Math.SQRT1_2 : 1);
}

function latticePathOf(template: TemplateId, side: Side, start: Heading, pitch: number): LatticePath {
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
  const otherEndHeading = STEP.findIndex(([x, y]) => x === Math.sign(dx) && y === Math.sign(dy));
  const otherEndChance = Math.min(1, Math.max(Math.abs(dx), Math.abs(dy)) / pitch);
  return { steps: Uint8Array.from(steps), otherEndChance, otherEndHeading };
}

/** The pose that a path leads to, or the complement (~) of the pose in which it meets the edge. */
export function walk({ next, finishNode }: CostMap, pose: number, { steps }: LatticePath): number {
  let node = pose >> 3;
  if (node >= finishNode) return finishNode * 8;
  for (let i = 0; i < steps.length; i++) {
    const onward = next[node * 8 + steps[i]!]!;
    if (onward === OFF) return ~(node * 8 + steps[i]!);
    if (onward >= finishNode) return finishNode * 8;
    node = onward;
  }
  return node * 8 + steps[steps.length - 1]!;
}

/** Where a path that leads to this pose may end instead. Allowing for it keeps bots off lines that only just fit. */
export function otherEnd({ next, finishNode }: CostMap, to: number, { otherEndHeading }: LatticePath): number {
  const node = otherEndHeading < 0 || to >> 3 >= finishNode ? OFF : next[(to & ~7) + otherEndHeading]!;
  return node === OFF || node >= finishNode ? to : node * 8 + (to & 7);
}

/** A move's usual cost: a Straight can be driven faster than a Gentle, and the tighter turns mean risk or a low gear. */
const TEMPLATE_COSTS: Readonly<Partial<Record<TemplateId, number>>> = {
  straight: 150,
  gentle: 172,
  swerve: 440,
  sharp: 440,
};
/** Stopping, to turn on the spot. */
export const STOP_COST = 900;
export const UNREACHABLE = 1e7;

function relax(costMap: CostMap, nodes: Int32Array): void {
  const { cost, best, finishNode, toGate } = costMap;
  const usual = costMap.templates.filter(({ template }) => TEMPLATE_COSTS[template]);
  const prices = usual.map(({ template }) => TEMPLATE_COSTS[template]!);
  for (const node of nodes) {
    let least = best[node]!;
    for (let pose = node * 8; pose < node * 8 + 8; pose++) {
      for (let i = 0; i < usual.length; i++) {
        const path = usual[i]!.paths[pose & 7]!;
        const to = walk(costMap, pose, path);
        let onward = to < 0 ? best[~to >> 3]! + STOP_COST : cost[to]!;
        const beside = to < 0 ? UNREACHABLE : cost[otherEnd(costMap, to, path)]!;
        if (beside < UNREACHABLE && onward < UNREACHABLE) onward += path.otherEndChance * (beside - onward);
        // Only part of the last move is needed.
        if (to >> 3 >= finishNode) onward = Math.min(0, toGate[node]! - MOVE_LENGTH) + MOVE_LENGTH / 8;
        cost[pose] = Math.min(cost[pose]!, prices[i]! + onward);
      }
      least = Math.min(least, cost[pose]!);
    }
    best[node] = least;
    for (let pose = node * 8; pose < node * 8 + 8; pose++) cost[pose] = Math.min(cost[pose]!, least + STOP_COST);
  }
}

function buildCostMap(lattice: Lattice, finishNode: number): CostMap {
  const { end, toGate, pitch, stretches } = lattice;
  const templates = TEMPLATE_IDS.flatMap((template) =>
    (isTurn(template) ? ([-1, 1] as const) : ([0] as const)).map(
      (side): SidedTemplate => ({
        template,
        side,
        paths: STEP.map((_, start) => latticePathOf(template, side, start as Heading, pitch)),
      }),
    ),
  );
  const cost = new Float32Array(end * 8 + 8).fill(UNREACHABLE, 0, finishNode * 8);
  const best = new Float32Array(end + 1).fill(UNREACHABLE, 0, finishNode);
  const nodesFromFinish = stretches
    .filter(({ first }) => first < finishNode)
    .map(({ nodes }) => Int32Array.from(nodes.values()).sort((a, b) => toGate[a]! - toGate[b]!))
    .reverse();
  const costMap = { ...lattice, templates, finishNode, nodesFromFinish, cost, best };
  for (const nearestFirst of nodesFromFinish) {
    // The first pass settles cars that face the gate; the second, those that must first drive away from it.
    relax(costMap, nearestFirst);
    relax(costMap, nearestFirst);
  }
  return costMap;
}

const lattices: (track: Track) => Lattice = memo(latticeOf);

/** For a sprint, or a circuit's last lap: nothing past the line matters. */
export const finalLapCostMap: (track: Track) => CostMap = memo((track) => {
  const lattice = lattices(track);
  return buildCostMap(lattice, lattice.stretches[track.gates.length]?.first ?? lattice.end);
});

/** For a lap with another to follow. */
export const lapCostMap: (track: Track) => CostMap = memo((track) =>
  buildCostMap(lattices(track), lattices(track).end),
);

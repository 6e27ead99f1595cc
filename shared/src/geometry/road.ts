import type { Point } from './point';
import { Segments } from './segments';

/** A closed outline as x, y, x, y… in whole millimetres. Walking along it, the road is on your right. */
export type Ring = readonly number[];

export function edgesOf(rings: readonly Ring[]): number[] {
  const ends: number[] = [];
  for (const ring of rings) {
    for (let i = 0; i < ring.length; i += 2) {
      const next = (i + 2) % ring.length;
      ends.push(ring[i]!, ring[i + 1]!, ring[next]!, ring[next + 1]!);
    }
  }
  return ends;
}

/** Rises with the angle from u clockwise to v, over (0, 4], with no trigonometry. */
function pseudoAngle(ux: number, uy: number, vx: number, vy: number): number {
  const cross = ux * vy - uy * vx;
  const dot = ux * vx + uy * vy;
  const lean = dot / (Math.abs(cross) + Math.abs(dot));
  return cross > 0 ? 1 - lean : 3 + lean;
}

/** The drivable region. Its edge belongs to it: a path may touch the edge or pass through a corner. */
export class Road {
  readonly edges: Segments;

  constructor(rings: readonly Ring[]) {
    this.edges = new Segments(edgesOf(rings));
  }

  contains([x, y]: Point): boolean {
    const { ends, found } = this.edges;
    let inside = false;
    const count = this.edges.near(this.edges.left, y, x, y);
    for (const s of new Set(found.slice(0, count))) {
      const px = ends[s]! - x;
      const py = ends[s + 1]! - y;
      const qx = ends[s + 2]! - x;
      const qy = ends[s + 3]! - y;
      const side = px * qy - py * qx;
      if (side === 0 && px * qx + py * qy <= 0) return true;
      if (py > 0 !== qy > 0 && side < 0 === qy > py) inside = !inside;
    }
    return inside;
  }

  /** The fraction of a path at which it first leaves the road, or Infinity if it never does. It must start on it. */
  exit(ax: number, ay: number, bx: number, by: number): number {
    const { ends, found } = this.edges;
    const dx = bx - ax;
    const dy = by - ay;
    const count = this.edges.near(ax, ay, bx, by);
    let first = Infinity;
    for (let i = 0; i < count; i++) {
      const s = found[i]!;
      const px = ends[s]! - ax;
      const py = ends[s + 1]! - ay;
      const sideP = dx * py - dy * px;
      if (sideP === 0) {
        const at = (px * dx + py * dy) / (dx * dx + dy * dy);
        if (at >= 0 && at < 1 && at < first && this.leavesCorner(ends[s]!, ends[s + 1]!, dx, dy, count)) first = at;
      } else if (sideP < 0) {
        const qx = ends[s + 2]! - ax;
        const qy = ends[s + 3]! - ay;
        const sideQ = dx * qy - dy * qx;
        if (sideQ <= 0) continue;
        const at = (px * qy - py * qx) / (sideQ - sideP);
        if (at >= 0 && at < 1 && at < first) first = at;
      }
    }
    return first;
  }

  /** Whether the straight path from a point on the road stays on it. */
  clear(from: Point, to: Point): boolean {
    return this.exit(from[0], from[1], to[0], to[1]) === Infinity;
  }

  /** Several edges may meet at a corner. The first one clockwise from the path says which side the path is on. */
  private leavesCorner(x: number, y: number, dx: number, dy: number, count: number): boolean {
    const { ends, found } = this.edges;
    let nearest = Infinity;
    let leaves = false;
    for (let i = 0; i < count; i++) {
      const s = found[i]!;
      const outgoing = ends[s] === x && ends[s + 1] === y;
      if (!outgoing && (ends[s + 2] !== x || ends[s + 3] !== y)) continue;
      const far = outgoing ? s + 2 : s;
      const angle = pseudoAngle(dx, dy, ends[far]! - x, ends[far + 1]! - y);
      if (angle === 4) return false;
      if (angle < nearest) {
        nearest = angle;
        leaves = outgoing;
      }
    }
    return leaves;
  }
}

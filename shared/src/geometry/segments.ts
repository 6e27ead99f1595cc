import type { Point } from './point';

const CELL = 100;

/** Segments, four numbers each (x1, y1, x2, y2), filed by grid cell to find those near a path quickly. */
export class Segments {
  readonly ends: Int32Array;
  /** Where `near` leaves its result: offsets into `ends`, which may repeat. */
  readonly found: number[] = [];
  readonly left: number = Infinity;
  readonly top: number = Infinity;
  readonly right: number = -Infinity;
  readonly bottom: number = -Infinity;
  private readonly columns: number;
  private readonly rows: number;
  private readonly firstInCell: Int32Array;
  private readonly filed: Int32Array;
  private readonly runs: number[] = [];

  constructor(ends: ArrayLike<number>) {
    this.ends = Int32Array.from(ends);
    for (let i = 0; i < ends.length; i += 2) {
      this.left = Math.min(this.left, ends[i]!);
      this.right = Math.max(this.right, ends[i]!);
      this.top = Math.min(this.top, ends[i + 1]!);
      this.bottom = Math.max(this.bottom, ends[i + 1]!);
    }
    this.columns = Math.floor((this.right - this.left) / CELL) + 1;
    this.rows = Math.floor((this.bottom - this.top) / CELL) + 1;
    const first = new Int32Array(this.columns * this.rows + 1);
    this.eachFiling((cell) => first[cell]!++);
    for (let cell = 1; cell < first.length; cell++) first[cell]! += first[cell - 1]!;
    const filed = new Int32Array(first[first.length - 1]!);
    this.eachFiling((cell, segment) => {
      filed[--first[cell]!] = segment;
    });
    this.firstInCell = first;
    this.filed = filed;
  }

  /** Lists in `found` every segment that may come within `margin` of the path, and returns their count. */
  near(ax: number, ay: number, bx: number, by: number, margin = 0): number {
    const { runs, firstInCell, filed, found } = this;
    let count = 0;
    for (let run = 0, end = this.cover(ax, ay, bx, by, margin); run < end; run += 2) {
      for (let i = firstInCell[runs[run]!]!, last = firstInCell[runs[run + 1]!]!; i < last; i++) {
        found[count++] = filed[i]!;
      }
    }
    return count;
  }

  /** The first fraction of the path, from `after` to 1, at which it touches a segment; Infinity if none. */
  touch(ax: number, ay: number, bx: number, by: number, after = 0): number {
    const { ends, found } = this;
    const dx = bx - ax;
    const dy = by - ay;
    if (dx === 0 && dy === 0) return Infinity;
    let first = Infinity;
    for (let i = this.near(ax, ay, bx, by); i-- > 0;) {
      const s = found[i]!;
      const px = ends[s]! - ax;
      const py = ends[s + 1]! - ay;
      const qx = ends[s + 2]! - ax;
      const qy = ends[s + 3]! - ay;
      const sideP = dx * py - dy * px;
      const sideQ = dx * qy - dy * qx;
      if (sideP * sideQ > 0) continue;
      let at = (px * qy - py * qx) / (sideQ - sideP);
      if (sideP === sideQ) {
        const p = (px * dx + py * dy) / (dx * dx + dy * dy);
        const q = (qx * dx + qy * dy) / (dx * dx + dy * dy);
        at = Math.min(Math.max(p, q), Math.max(Math.min(p, q), after));
      }
      if (at >= after && at <= 1 && at < first) first = at;
    }
    return first;
  }

  /** The whole-millimetre point of segment `s` that is closest to (x, y). */
  closest(s: number, x: number, y: number): Point {
    const px = this.ends[s]!;
    const py = this.ends[s + 1]!;
    const dx = this.ends[s + 2]! - px;
    const dy = this.ends[s + 3]! - py;
    const along = Math.max(0, Math.min(1, ((x - px) * dx + (y - py) * dy) / (dx * dx + dy * dy || 1)));
    return [Math.round(px + dx * along), Math.round(py + dy * along)];
  }

  private eachFiling(visit: (cell: number, segment: number) => void): void {
    const { ends, runs } = this;
    for (let s = 0; s < ends.length; s += 4) {
      for (let run = 0, end = this.cover(ends[s]!, ends[s + 1]!, ends[s + 2]!, ends[s + 3]!, 0); run < end; run += 2) {
        for (let cell = runs[run]!; cell < runs[run + 1]!; cell++) visit(cell, s);
      }
    }
  }

  /** Writes to `runs` the half-open range of cells that a path covers in each row, and returns the length used. */
  private cover(ax: number, ay: number, bx: number, by: number, margin: number): number {
    const high = Math.min(ay, by);
    const low = Math.max(ay, by);
    if (Math.max(ax, bx) + margin < this.left || Math.min(ax, bx) - margin > this.right) return 0;
    const slope = ay === by ? 0 : (bx - ax) / (by - ay);
    const lastRow = Math.min(this.rows - 1, Math.floor((low + margin - this.top) / CELL));
    let used = 0;
    for (let row = Math.max(0, Math.floor((high - margin - this.top) / CELL)); row <= lastRow; row++) {
      const y = this.top + row * CELL;
      const enters = ay === by ? ax : ax + slope * (Math.max(high, y - margin) - ay);
      const leaves = ay === by ? bx : ax + slope * (Math.min(low, y + CELL + margin) - ay);
      // The extra half millimetre absorbs rounding in the slope.
      const from = Math.max(0, Math.floor((Math.min(enters, leaves) - margin - 0.5 - this.left) / CELL));
      const to = Math.min(this.columns - 1, Math.floor((Math.max(enters, leaves) + margin + 0.5 - this.left) / CELL));
      if (from > to) continue;
      this.runs[used++] = row * this.columns + from;
      this.runs[used++] = row * this.columns + to + 1;
    }
    return used;
  }
}

import { type Point, SQUARE } from '../../geometry/point';
import type { Ring } from '../../geometry/road';

/** A text map with a wall added all round, so that every square of it has eight neighbours. */
export class Squares {
  readonly width: number;
  readonly marks: string;
  /** Cell offsets in the order of the eight headings. */
  readonly around: readonly number[];

  constructor(rows: readonly string[]) {
    const width = rows.reduce((most, row) => Math.max(most, row.length), 0) + 2;
    this.width = width;
    this.marks = ['', ...rows, ''].map((row) => `#${row}`.padEnd(width, '#')).join('');
    this.around = [1, width + 1, width, width - 1, -1, -width - 1, -width, 1 - width];
  }

  point(cell: number): Point {
    return [(cell % this.width) - 1, Math.floor(cell / this.width) - 1];
  }

  marked(mark: string): number[] {
    const cells: number[] = [];
    for (let cell = this.marks.indexOf(mark); cell >= 0; cell = this.marks.indexOf(mark, cell + 1)) cells.push(cell);
    return cells;
  }

  /** The outlines of the squares that are `inside`, with those squares on the right. */
  outline(inside: (cell: number) => boolean): Ring[] {
    const { width } = this;
    const forward = [1, width, -1, -width];
    // The corner of a square at which its side ends, when the side is walked east, south, west or north.
    const cornerX = [1, 1, -1, -1];
    const cornerY = [-1, 1, 1, -1];
    const walked = new Uint8Array(this.marks.length);
    const rings: Ring[] = [];
    for (let first = width; first < walked.length; first++) {
      if (!inside(first) || inside(first - width) || walked[first]) continue;
      const ring: number[] = [];
      let cell = first;
      let way = 0;
      do {
        if (way === 0) walked[cell] = 1;
        const ahead = cell + forward[way]!;
        const aheadLeft = ahead + forward[(way + 3) % 4]!;
        if (inside(ahead) && !inside(aheadLeft)) {
          cell = ahead;
          continue;
        }
        const [x, y] = this.point(cell);
        ring.push((x + cornerX[way]! / 2) * SQUARE, (y + cornerY[way]! / 2) * SQUARE);
        if (inside(ahead)) cell = aheadLeft;
        way = (way + (inside(ahead) ? 3 : 1)) % 4;
      } while (cell !== first || way !== 0);
      rings.push(ring);
    }
    return rings;
  }
}

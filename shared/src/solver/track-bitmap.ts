import { SQUARE } from '../geometry/point';
import type { Segments } from '../geometry/segments';
import { memo } from '../memo';
import { gatesOf, roadOf } from '../track/query/road';
import type { Track } from '../track/track';
import { eachCell } from './cells';

/** Blank cells round the track, in every direction, so that no move can leave the bitmap. */
const MARGIN = 64;

/**
 * The track as rows of bits, 32 cells to a word, which settles most moves 32 at a time. A path that stays in cells of
 * unbroken road is on the track, and one that enters a cell of unbroken wall is not. Any other is left to the rules.
 */
export class TrackBitmap {
  readonly left: number;
  readonly top: number;
  /** Words in a row. */
  readonly stride: number;
  /** Cells that are all wall. */
  readonly wall: Int32Array;
  /** Cells that are not all road. */
  readonly notAllRoad: Int32Array;
  /** Cells that a gate touches. */
  readonly gateCells: Int32Array;
  private readonly footprints = new Map<number, Int32Array>();

  constructor(track: Track) {
    const { edges } = roadOf(track);
    this.left = Math.floor(edges.left / SQUARE) - MARGIN;
    this.top = Math.floor(edges.top / SQUARE) - MARGIN;
    this.stride = ((Math.ceil(edges.right / SQUARE) + MARGIN - this.left) >> 5) + 2;
    const words = this.stride * (Math.ceil(edges.bottom / SQUARE) + MARGIN - this.top + 1);
    const cut = this.marked(new Int32Array(words), edges, false);
    const road = this.filled(new Int32Array(words), edges);
    this.wall = road.map((bits, word) => ~bits & ~cut[word]!);
    this.notAllRoad = road.map((bits, word) => ~bits | cut[word]!);
    this.gateCells = new Int32Array(words);
    for (const gate of gatesOf(track)) this.marked(this.gateCells, gate, true);
  }

  wordAt(x: number, y: number): number {
    return (y - this.top) * this.stride + ((x - this.left) >> 5);
  }

  bitAt(x: number): number {
    return 1 << ((x - this.left) & 31);
  }

  /** The cells of a word from which a move at this speed passes through one of `cells`. */
  sweep(cells: Int32Array, word: number, dx: number, dy: number): number {
    const footprint = this.footprint(dx, dy);
    let met = 0;
    for (let i = 0; i < footprint.length; i++) {
      const at = word + (footprint[i]! >> 5);
      const shift = footprint[i]! & 31;
      met |= (cells[at]! >>> shift) | ((cells[at + 1]! << 1) << (31 - shift));
    }
    return met;
  }

  /** The cells that a move passes through, as offsets in bits from where it starts. */
  private footprint(dx: number, dy: number): Int32Array {
    const key = dy * 4 * MARGIN + dx;
    return this.footprints.get(key) ?? this.trace(key, dx, dy);
  }

  private trace(key: number, dx: number, dy: number): Int32Array {
    const offsets: number[] = [];
    eachCell([0, 0, dx * SQUARE, dy * SQUARE], false, (x, y) => offsets.push(y * this.stride * 32 + x));
    const footprint = Int32Array.from(offsets);
    this.footprints.set(key, footprint);
    return footprint;
  }

  private marked(cells: Int32Array, { ends }: Segments, touching: boolean): Int32Array {
    const mark = (x: number, y: number): void => {
      cells[this.wordAt(x, y)]! |= this.bitAt(x);
    };
    for (let s = 0; s < ends.length; s += 4)
      eachCell([ends[s]!, ends[s + 1]!, ends[s + 2]!, ends[s + 3]!], touching, mark);
    return cells;
  }

  /** Sets the cells whose centres are inside the edge: each crossing of a row flips all the cells to its right. */
  private filled(cells: Int32Array, { ends }: Segments): Int32Array {
    for (let s = 0; s < ends.length; s += 4) {
      const [ax, ay, bx, by] = [ends[s]!, ends[s + 1]!, ends[s + 2]!, ends[s + 3]!];
      for (let y = Math.ceil(Math.min(ay, by) / SQUARE); y * SQUARE < Math.max(ay, by); y++) {
        const x = Math.ceil((ax + ((bx - ax) * (y * SQUARE - ay)) / (by - ay)) / SQUARE);
        cells[this.wordAt(x, y)]! ^= this.bitAt(x);
      }
    }
    let inside = 0;
    return cells.map((flips) => {
      let bits = flips;
      for (let shift = 1; shift < 32; shift *= 2) bits ^= bits << shift;
      bits ^= inside;
      inside = bits >> 31;
      return bits;
    });
  }
}

export const bitmapOf: (track: Track) => TrackBitmap = memo((track) => new TrackBitmap(track));

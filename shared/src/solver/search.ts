import type { Motion } from '../games/vector/state';
import { type Point, SQUARE } from '../geometry/point';
import type { Road } from '../geometry/road';
import type { Segments } from '../geometry/segments';
import { type Course, drive, gatesToFinish } from '../track/query/drive';
import { gatesOf, roadOf } from '../track/query/road';
import { PairList } from './int-arrays';
import { dxOf, dyOf, keyOf, MAX_WORDS, TOP_SPEED, wordOf } from './state-key';
import { CLEAR, PENDING, StateTable, TESTED } from './state-table';
import { TooLargeError } from './too-large';
import { bitmapOf, type TrackBitmap } from './track-bitmap';

/** The states reached in some number of moves, as pairs of a key and its bits, by gates passed. Most gates first. */
export type Frontier = readonly (readonly [gates: number, cars: Int32Array])[];

const lowestCell = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** A breadth-first search over position, speed and gates passed. It moves 32 cars at a time, as the bits of a word. */
export class BitParallelSearch {
  /** Once found, the last move: where it starts, its speed, and the gates passed before it. */
  finish: Motion | undefined;
  private readonly bitmap: TrackBitmap;
  private readonly road: Road;
  private readonly states: StateTable;
  private readonly pending = new PairList();
  private arrivals = new Map<number, PairList>();

  constructor(
    private readonly course: Course,
    maxBytes: number,
  ) {
    this.bitmap = bitmapOf(course.track);
    this.road = roadOf(course.track);
    if (this.bitmap.wall.length > MAX_WORDS) throw new TooLargeError();
    this.states = new StateTable(this.bitmap.wall.length, gatesToFinish(course), maxBytes);
  }

  /** Puts a car into the next frontier. */
  place({ at, speed, gates }: Motion): void {
    if (Math.max(Math.abs(speed[0]), Math.abs(speed[1])) > TOP_SPEED) throw new TooLargeError();
    this.arriving(gates).add(keyOf(this.bitmap.wordAt(at[0], at[1]), speed[0], speed[1]), this.bitmap.bitAt(at[0]));
  }

  /** Makes every new move from the waiting frontier, and returns that frontier. */
  advance(): Frontier {
    const frontier = [...this.arrivals]
      .filter(([, list]) => list.used > 0)
      .sort(([a], [b]) => b - a)
      .map(([gates, list]) => [gates, list.pairs.slice(0, list.used)] as const);
    this.arrivals = new Map();
    for (const [gates, cars] of frontier) {
      this.states.spend(cars.byteLength);
      this.steer(cars);
      this.move(gates);
      if (this.finish) break;
    }
    return frontier;
  }

  private arriving(gates: number): PairList {
    if (!this.arrivals.has(gates)) this.arrivals.set(gates, new PairList());
    return this.arrivals.get(gates)!;
  }

  /** Gathers the nine moves of every car, so that a move open to several of them is made once. */
  private steer(cars: Int32Array): void {
    const { states, pending } = this;
    pending.used = 0;
    for (let i = 0; i < cars.length; i += 2) {
      const bits = cars[i + 1]!;
      for (let row = cars[i]! - 128; row <= cars[i]! + 128; row += 128) {
        let entry = 0;
        for (let key = row - 1; key <= row + 1; key++) {
          entry = entry === 0 || (key & 7) === 0 ? states.find(key) : entry + states.width;
          const before = states.entries[entry + PENDING]!;
          if (before === 0) pending.add(key, entry);
          states.entries[entry + PENDING] = before | bits;
        }
      }
    }
  }

  private move(gates: number): void {
    const { bitmap, states } = this;
    const { entries } = states;
    const { pairs, used } = this.pending;
    const lap = gatesOf(this.course.track);
    const gate = lap[gates % lap.length]!;
    const finish = lap.at(-1)!;
    const landed = this.arriving(gates);
    for (let i = 0; i < used; i += 2) {
      const key = pairs[i]!;
      const entry = pairs[i + 1]!;
      const fresh = states.claim(entry, entries[entry + PENDING]!, gates);
      entries[entry + PENDING] = 0;
      if (fresh === 0) continue;
      const word = wordOf(key);
      const dx = dxOf(key);
      const dy = dyOf(key);
      if (Math.abs(dx) > TOP_SPEED || Math.abs(dy) > TOP_SPEED) throw new TooLargeError();
      const x = (word % bitmap.stride) * 32 + bitmap.left;
      const y = ((word / bitmap.stride) | 0) + bitmap.top;
      if (fresh & ~entries[entry + TESTED]!) this.test(entry, fresh, word, x, y, dx, dy);
      const onRoad = fresh & entries[entry + CLEAR]!;
      // A move that leaves the road still counts if it reaches the finish first.
      const live = isNear(finish, x, y, dx, dy) ? fresh : onRoad;
      if (live === 0) continue;
      const atGate = isNear(gate, x, y, dx, dy) ? live & bitmap.sweep(bitmap.gateCells, word, dx, dy) : 0;
      if (atGate !== 0) this.driveEach(atGate, [x, y], [dx, dy], gates);
      const clear = onRoad & ~atGate;
      const to = key + ((dy * bitmap.stride + (dx >> 5)) << 14);
      const low = clear << (dx & 31);
      const high = (clear >>> 1) >>> (31 - (dx & 31));
      if (low !== 0) landed.add(to, low);
      if (high !== 0) landed.add(to + (1 << 14), high);
    }
  }

  /**
   * Finds out which of these moves stay on the road: by the bitmap where it can tell, and otherwise by the exact rule.
   */
  private test(entry: number, bits: number, word: number, x: number, y: number, dx: number, dy: number): void {
    const { bitmap, road } = this;
    const { entries } = this.states;
    if (entries[entry + TESTED] === 0) {
      const notAllRoad = bitmap.sweep(bitmap.notAllRoad, word, dx, dy);
      entries[entry + CLEAR] = ~notAllRoad;
      entries[entry + TESTED] = ~notAllRoad | bitmap.sweep(bitmap.wall, word, dx, dy);
    }
    for (let left = bits & ~entries[entry + TESTED]!; left !== 0; left &= left - 1) {
      const from = x + lowestCell(left);
      if (road.exit(from * SQUARE, y * SQUARE, (from + dx) * SQUARE, (y + dy) * SQUARE) === Infinity) {
        entries[entry + CLEAR]! |= left & -left;
      }
    }
    entries[entry + TESTED]! |= bits;
  }

  private driveEach(bits: number, corner: Point, speed: Point, gates: number): void {
    const y = corner[1];
    for (let left = bits; left !== 0; left &= left - 1) {
      const x = corner[0] + lowestCell(left);
      const to: Point = [x + speed[0], y + speed[1]];
      const driven = drive(this.course, gates, [x * SQUARE, y * SQUARE], [to[0] * SQUARE, to[1] * SQUARE]);
      if (driven.finishAt <= 1) this.finish ??= { at: [x, y], speed, gates };
      else if (driven.exitAt === Infinity) this.place({ at: to, speed, gates: driven.gates });
    }
  }
}

/** Whether the box round a word's moves meets the box round a gate. */
function isNear(gate: Segments, x: number, y: number, dx: number, dy: number): boolean {
  return (
    (y + Math.min(0, dy)) * SQUARE <= gate.bottom &&
    (y + Math.max(0, dy)) * SQUARE >= gate.top &&
    (x + Math.min(0, dx)) * SQUARE <= gate.right &&
    (x + 31 + Math.max(0, dx)) * SQUARE >= gate.left
  );
}

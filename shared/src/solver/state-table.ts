import { doubled } from './int-arrays';
import { TooLargeError } from './too-large';

/**
 * The fields of an entry, each with a bit for every cell of the word: the moves still to make from this frontier, those
 * that have been checked against the road, and those that stay on it.
 */
export const PENDING = 0;
export const TESTED = 1;
export const CLEAR = 2;
const RANK = 3;

/** What the search knows about the moves of each key. Entries come in pages of 8 by 8 speeds, made when first used. */
export class StateTable {
  entries: Int32Array = new Int32Array(1 << 16);
  private readonly pages: Int32Array;
  private readonly rankBits: number;
  /** From one entry to that of the next key, if they share a page. */
  readonly width: number;
  /** Zero is kept to mean "no page". */
  private used = 16;

  constructor(
    words: number,
    gates: number,
    private bytesLeft: number,
  ) {
    this.pages = new Int32Array(words * 256);
    this.rankBits = 32 - Math.clz32(gates);
    this.width = RANK + this.rankBits;
  }

  spend(bytes: number): void {
    this.bytesLeft -= bytes;
    if (this.bytesLeft < 0) throw new TooLargeError();
  }

  /** Where a key's entry starts. This may replace `entries`. */
  find(key: number): number {
    const page = ((key >> 6) & ~15) | ((key >> 3) & 15);
    return (this.pages[page] || this.open(page)) + (((key >> 4) & 56) | (key & 7)) * this.width;
  }

  /**
   * Keeps those of `bits` whose move has never been made with as many gates passed, and notes that now it has.
   * A car that comes later with no more gates can do no better. Each cell's count is stored one binary digit to a field.
   */
  claim(entry: number, bits: number, gates: number): number {
    const { entries, rankBits } = this;
    const rank = gates + 1;
    let matched = -1;
    for (let digit = 0; digit < rankBits; digit++) {
      const ones = entries[entry + RANK + digit]!;
      matched = (rank >> digit) & 1 ? matched & ones : matched | ones;
    }
    const fresh = bits & ~matched;
    for (let digit = 0; digit < rankBits; digit++) {
      if ((rank >> digit) & 1) entries[entry + RANK + digit]! |= fresh;
      else entries[entry + RANK + digit]! &= ~fresh;
    }
    return fresh;
  }

  private open(page: number): number {
    const start = this.used;
    this.used += 64 * this.width;
    if (this.used > this.entries.length) {
      this.spend(this.entries.byteLength);
      this.entries = doubled(this.entries);
    }
    this.pages[page] = start;
    return start;
  }
}

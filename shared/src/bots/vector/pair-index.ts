import { doubled } from '../../solver/int-arrays';

/** Numbers pairs of whole numbers in the order that they are added. A Map is several times slower and larger. */
export class PairIndex {
  size = 0;
  firsts: Int32Array = new Int32Array(1024);
  seconds: Int32Array = new Int32Array(1024);
  /** Each pair's number plus one, by hash. At most half full. */
  private slots = new Int32Array(2048);

  /** The pair's number, or -1. */
  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second)]! - 1;
  }

  /** The pair's number, which is new if the pair is. */
  add(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    if (this.slots[slot]) return this.slots[slot] - 1;
    this.firsts[this.size] = first;
    this.seconds[this.size] = second;
    this.slots[slot] = ++this.size;
    if (this.size === this.firsts.length) this.grow();
    return this.size - 1;
  }

  private slotOf(first: number, second: number): number {
    const { slots, firsts, seconds } = this;
    const mask = slots.length - 1;
    let slot = (Math.imul(Math.imul(first, 0x2c1b3c6d) ^ second, 0x9e3779b1) >>> Math.clz32(mask)) & mask;
    for (let pair = slots[slot]!; pair > 0; pair = slots[slot]!) {
      if (firsts[pair - 1] === first && seconds[pair - 1] === second) break;
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private grow(): void {
    this.firsts = doubled(this.firsts);
    this.seconds = doubled(this.seconds);
    this.slots = new Int32Array(this.slots.length * 2);
    for (let pair = 0; pair < this.size; pair++) {
      this.slots[this.slotOf(this.firsts[pair]!, this.seconds[pair]!)] = pair + 1;
    }
  }
}

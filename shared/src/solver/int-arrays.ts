/** A copy with twice the room. */
export function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/** A growing list of pairs, each a key and one more number. */
export class PairList {
  pairs: Int32Array = new Int32Array(16);
  /** Twice the number of pairs. */
  used = 0;

  add(key: number, value: number): void {
    if (this.used === this.pairs.length) this.pairs = doubled(this.pairs);
    this.pairs[this.used++] = key;
    this.pairs[this.used++] = value;
  }
}

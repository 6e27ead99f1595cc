/** Works something out once for each immutable object, and forgets it with the object. */
export function memo<K extends object, V>(make: (key: K) => V, made = new WeakMap<K, V>()): (key: K) => V {
  return (key) => {
    let value = made.get(key);
    if (value === undefined) {
      value = make(key);
      made.set(key, value);
    }
    return value;
  };
}

/** A constructor that returns another object makes its subclass put its private fields on that object. */
const Onto = function (this: unknown, target: object): object {
  return target;
} as unknown as new (
  target: object,
) => object;

/**
 * As `memo`, for objects that come and go by the thousand, where a WeakMap doubles the cost of a move in garbage
 * collection. The value rides in a private field, which copies, JSON and comparisons do not see.
 */
export function briefMemo<K extends object, V>(make: (key: K) => V): (key: K) => V {
  class Noted extends Onto {
    readonly #value: V;

    constructor(key: K, value: V) {
      super(key);
      this.#value = value;
    }

    static read(key: K): V {
      return (#value in key ? key : new Noted(key, make(key))).#value;
    }
  }
  return Noted.read;
}

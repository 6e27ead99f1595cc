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

import { type Signal, signal } from '@preact/signals';

const PREFIX = 'hairpin.v1.';
const open = new Map<string, Signal<unknown>>();

/** A browser may forbid storage, fill it or garble it. The value then lasts only as long as the page. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** A signal kept in this browser as JSON, and in step across its tabs. The same key gives the same signal. */
export function stored<T>(key: string, initial: T): Signal<T> {
  const name = PREFIX + key;
  const known = open.get(name);
  if (known) return known as Signal<T>;

  const read = (): T => attempt(() => JSON.parse(localStorage.getItem(name) ?? 'null')) ?? initial;
  let saved = read();
  const value = signal(saved);
  value.subscribe((next) => {
    if (next === saved) return;
    saved = next;
    attempt(() => localStorage.setItem(name, JSON.stringify(next)));
  });
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key !== name) return;
    saved = read();
    value.value = saved;
  });
  open.set(name, value);
  return value;
}

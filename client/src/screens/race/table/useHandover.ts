import { useLayoutEffect, useState } from 'preact/hooks';

/** The slowest double click that systems allow by default. */
const PAUSE_MS = 500;

/** A shared screen takes no choice just after a move, or a double click or key press would play the next person's. */
export function useHandover(shared: boolean): { readonly locked: boolean; begin(): void } {
  const [locked, setLocked] = useState(false);
  useLayoutEffect(() => {
    const timer = locked ? setTimeout(() => setLocked(false), PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [locked]);
  return { locked, begin: () => setLocked(shared) };
}

import { useLayoutEffect, useState } from 'preact/hooks';

/** The slowest double click that systems allow by default. */
const PAUSE_MS = 500;

/** Holds a control for a moment, so that a double click, tap or key press does not land on it. */
export function useBriefLock(atFirst = false): readonly [locked: boolean, lock: () => void] {
  const [locked, setLocked] = useState(atFirst);
  useLayoutEffect(() => {
    const timer = locked ? setTimeout(() => setLocked(false), PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [locked]);
  return [locked, () => setLocked(true)];
}

import { useLayoutEffect, useState } from 'preact/hooks';

/** Whole seconds until a time by `Date.now()`. It uses a plain timer, so a still board draws no frames. */
export function useSecondsLeft(until: number): number {
  const [, redraw] = useState(0);
  const left = Math.max(0, until - Date.now());
  useLayoutEffect(() => {
    if (left === 0) return undefined;
    const timer = setTimeout(() => redraw((count) => count + 1), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

import type { RaceLog } from '@hairpin/shared/games/log';
import { useLayoutEffect, useState } from 'preact/hooks';
import { reducedMotion } from '../../browser/theme';

/** The last car is seen to cross the line before the results cover it. */
const LINGER_MS = 1200;
/** The results do not depend on the board: it may be slow, or not drawn at all. */
const LONGEST_WAIT_MS = 4000;

/** Whether the chequered flag is down: the race is over, and the board has shown its end. */
export function useFinishShown(log: RaceLog): { readonly down: boolean; onShown(steps: number): void } {
  const ended = log.race.ended !== null;
  const [down, setDown] = useState(ended);
  const [caughtUp, setCaughtUp] = useState(false);
  useLayoutEffect(() => {
    if (!ended) return setDown(false);
    const timer = setTimeout(() => setDown(true), reducedMotion.peek() ? 0 : caughtUp ? LINGER_MS : LONGEST_WAIT_MS);
    return () => clearTimeout(timer);
  }, [ended, caughtUp]);
  return { down: down && ended, onShown: (steps) => setCaughtUp(log.races[steps]!.ended !== null) };
}

import { stored } from '../browser/stored';
import { RECIPES, type Sound } from './recipes';
import { sing, wakeSpeaker } from './synth';

/** When a queue of moves is hurried through, the same sound is not piled on itself. */
const LEAST_GAP_MS = 90;

export const muted = stored('muted', false);

const lastPlayed = new Map<Sound, number>();

export function play(sound: Sound, pace = 0.5): void {
  const now = performance.now();
  if (muted.peek() || now - (lastPlayed.get(sound) ?? -Infinity) < LEAST_GAP_MS) return;
  lastPlayed.set(sound, now);
  sing(RECIPES[sound](Math.min(1, pace)));
}

/** Wakes the speaker at the first chance that the browser gives. Returns the way to stop. */
export function listenForSpeaker(): () => void {
  const listening = new AbortController();
  const wake = (): void => {
    if (!muted.peek() && navigator.userActivation?.hasBeenActive !== false) wakeSpeaker();
  };
  for (const type of ['click', 'keydown']) addEventListener(type, wake, { signal: listening.signal });
  wake();
  return () => listening.abort();
}

import { stored } from '../browser/stored';
import { SOUND_EFFECTS, type Sound } from './effects';
import { playVoices, unlockAudio } from './synth';

/** Stops a sound from overlapping itself when queued moves are played fast. */
const MIN_GAP_MS = 90;

export const muted = stored('muted', false);

const lastPlayed = new Map<Sound, number>();

export function play(sound: Sound, speed = 0.5): void {
  const now = performance.now();
  if (muted.peek() || now - (lastPlayed.get(sound) ?? -Infinity) < MIN_GAP_MS) return;
  lastPlayed.set(sound, now);
  playVoices(SOUND_EFFECTS[sound](Math.min(1, speed)));
}

/** Starts audio as soon as the browser allows it. Returns a function that stops listening. */
export function unlockAudioOnGesture(): () => void {
  const listening = new AbortController();
  const unlock = (): void => {
    if (!muted.peek() && navigator.userActivation?.hasBeenActive !== false) unlockAudio();
  };
  for (const type of ['click', 'keydown']) addEventListener(type, unlock, { signal: listening.signal });
  unlock();
  return () => listening.abort();
}

import type { RaceLog } from '@hairpin/shared/games/log';
import { useEffect, useState } from 'preact/hooks';
import { reducedMotion } from '../../browser/theme';

const SPEEDS = [1, 2, 4, 8, 0.5];
/** Between moves. With no animation to watch, the pause is all the time that there is to see one. */
const [PAUSE_MS, STILL_PAUSE_MS] = [160, 600];

export interface Playback {
  /** How many steps are on show. The first lines up the cars, so it is always shown. */
  readonly upTo: number;
  readonly steps: number;
  readonly playing: boolean;
  readonly speed: number;
  /** Pauses there. */
  goTo(upTo: number): void;
  /** From the end, it plays from the start. */
  toggle(): void;
  nextSpeed(): void;
  onShown(steps: number): void;
}

export function usePlayback(log: RaceLog, opensAt = log.steps.length): Playback {
  const steps = log.steps.length;
  const within = (step: number): number => Math.max(1, Math.min(steps, step));
  const [upTo, setUpTo] = useState(within(opensAt));
  const [shown, onShown] = useState(0);
  const [wanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const playing = wanted && upTo < steps;

  useEffect(() => {
    if (!playing || shown !== upTo) return undefined;
    const unseen = log.steps[upTo - 1]!.every(({ type }) => type === 'sealed');
    const pause = unseen ? 0 : reducedMotion.peek() ? STILL_PAUSE_MS : PAUSE_MS;
    // Each wait for the board costs a frame or two, which would swallow the higher speeds on a slow screen.
    const stride = Math.ceil(speed / 2);
    const timer = setTimeout(() => setUpTo(within(upTo + stride)), (pause * stride) / speed);
    return () => clearTimeout(timer);
  }, [playing, shown, upTo, speed]);

  return {
    upTo,
    steps,
    playing,
    speed,
    onShown,
    goTo(step) {
      setWanted(false);
      setUpTo(within(step));
    },
    toggle() {
      setWanted(!playing);
      if (upTo === steps) setUpTo(1);
    },
    nextSpeed: () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]!),
  };
}

import type { Voice } from './synth';

const notes = (pitches: readonly number[], gap: number, duration: number): Voice[] =>
  pitches.map((from, i) => ({ wave: 'triangle', from, delay: i * gap, duration, volume: 0.18 }));

/** Each takes how fast the car is going, from 0 to 1. */
export const SOUND_EFFECTS = {
  dice: () =>
    [0, 0.07, 0.12, 0.21, 0.26, 0.33].map((delay, i) => ({
      wave: 'noise',
      from: i % 2 ? 2600 : 1700,
      q: 5,
      delay,
      duration: 0.05,
      volume: 0.9 - i * 0.11,
    })),
  engine: (speed) => [
    { wave: 'sawtooth', from: 55 + 70 * speed, to: 80 + 130 * speed, duration: 0.45, volume: 0.14 },
    { wave: 'square', from: 28 + 35 * speed, to: 41 + 64 * speed, duration: 0.45, volume: 0.08 },
  ],
  skid: () => [
    { wave: 'noise', from: 2300, to: 1500, q: 14, duration: 0.6, volume: 0.9 },
    { wave: 'sawtooth', from: 1150, to: 820, duration: 0.5, volume: 0.03 },
  ],
  bump: () => [
    { wave: 'sine', from: 170, to: 55, duration: 0.18, volume: 0.5 },
    { wave: 'noise', from: 1200, to: 500, duration: 0.12, volume: 0.4 },
  ],
  crash: () => [
    { wave: 'sine', from: 120, to: 35, duration: 0.5, volume: 0.55 },
    { wave: 'noise', from: 2400, to: 250, q: 0.6, duration: 0.8, volume: 0.5 },
    { wave: 'triangle', from: 1900, to: 1700, delay: 0.25, duration: 0.2, volume: 0.05 },
  ],
  yourMove: () => notes([659, 880], 0.1, 0.3),
  finish: () => notes([523, 659, 784, 1047], 0.11, 0.55),
} satisfies Record<string, (speed: number) => Voice[]>;

export type Sound = keyof typeof SOUND_EFFECTS;

import type { Voice } from './synth';

const notes = (pitches: readonly number[], gap: number, lasts: number): Voice[] =>
  pitches.map((from, i) => ({ wave: 'triangle', from, after: i * gap, lasts, volume: 0.18 }));

/** Each takes how fast the car is going, from 0 to 1. */
export const RECIPES = {
  dice: () =>
    [0, 0.07, 0.12, 0.21, 0.26, 0.33].map((after, i) => ({
      wave: 'noise',
      from: i % 2 ? 2600 : 1700,
      narrow: 5,
      after,
      lasts: 0.05,
      volume: 0.9 - i * 0.11,
    })),
  engine: (pace) => [
    { wave: 'sawtooth', from: 55 + 70 * pace, to: 80 + 130 * pace, lasts: 0.45, volume: 0.14 },
    { wave: 'square', from: 28 + 35 * pace, to: 41 + 64 * pace, lasts: 0.45, volume: 0.08 },
  ],
  skid: () => [
    { wave: 'noise', from: 2300, to: 1500, narrow: 14, lasts: 0.6, volume: 0.9 },
    { wave: 'sawtooth', from: 1150, to: 820, lasts: 0.5, volume: 0.03 },
  ],
  bump: () => [
    { wave: 'sine', from: 170, to: 55, lasts: 0.18, volume: 0.5 },
    { wave: 'noise', from: 1200, to: 500, lasts: 0.12, volume: 0.4 },
  ],
  crash: () => [
    { wave: 'sine', from: 120, to: 35, lasts: 0.5, volume: 0.55 },
    { wave: 'noise', from: 2400, to: 250, narrow: 0.6, lasts: 0.8, volume: 0.5 },
    { wave: 'triangle', from: 1900, to: 1700, after: 0.25, lasts: 0.2, volume: 0.05 },
  ],
  yourMove: () => notes([659, 880], 0.1, 0.3),
  finish: () => notes([523, 659, 784, 1047], 0.11, 0.55),
} satisfies Record<string, (pace: number) => Voice[]>;

export type Sound = keyof typeof RECIPES;

import { SeededDice } from '../../../dice/seeded';
import type { Point } from '../../../geometry/point';

export const HANDS = ['blob', 'eight', 'wiggle'] as const;

/** A shaky stroke on a blank page: of any size, and stopping short of its start or running past it. */
export function scribble(hand: (typeof HANDS)[number], seed: string): Point[] {
  const dice = new SeededDice(seed);
  const pick = (least: number, most: number) => least + (most - least) * dice.fraction();
  const [across, down] = [pick(8, 38), pick(8, 26)];
  const [begin, turn] = [pick(0, 7), pick(0.94, 1.12) * (dice.roll(2) === 1 ? 2 : -2) * Math.PI];
  const waves = [2, 3, 4, 5].map((n) => ({ n, size: pick(0, 0.6 / n), phase: pick(0, 7) }));
  const drift = pick(-3, 3);
  return Array.from({ length: 160 }, (_, i): Point => {
    const t = begin + (turn * i) / 159;
    const wobble = waves.reduce((sum, { n, size, phase }) => sum + size * Math.sin(n * t + phase), 0);
    const [x, y] = {
      blob: [Math.cos(t) * (1 + wobble), Math.sin(t) * (1 + wobble)],
      eight: [Math.cos(t) * (1 + wobble / 3), Math.sin(2 * t) * (1 + wobble / 3)],
      wiggle: [i / 60, 2 * wobble],
    }[hand];
    return [x! * across + (drift * i) / 159 + pick(-0.3, 0.3), y! * down + pick(-0.3, 0.3)];
  });
}

/** Points from "x,y x,y …". */
export const through = (corners: string): Point[] => corners.split(' ').map((pair) => JSON.parse(`[${pair}]`));

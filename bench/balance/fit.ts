import { mean } from '../figures';

/** A lap, and the level of each thing that might have made it quick or slow. */
export interface Lap {
  readonly factors: Readonly<Record<string, string | number>>;
  readonly time: number;
}

export interface Saving {
  /** The share of lap time that one level saves against another, with all else equal. */
  readonly saved: number;
  /** One standard error. */
  readonly error: number;
}

const SWEEPS = 30;

/** Least squares for log time as a sum of one effect for each factor, by fitting each in turn to what the rest leave. */
export function savingsIn(
  laps: readonly Lap[],
): (factor: string, from: string | number, to: string | number) => Saving {
  const left = laps.map(({ time }) => Math.log(time));
  const levels = new Map<string, { laps: number[]; effect: number }>();
  laps.forEach(({ factors }, lap) => {
    for (const key of Object.entries(factors).map(String)) {
      if (!levels.has(key)) levels.set(key, { laps: [], effect: 0 });
      levels.get(key)!.laps.push(lap);
    }
  });
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const level of levels.values()) {
      const shift = mean(level.laps.map((lap) => left[lap]!));
      level.effect += shift;
      for (const lap of level.laps) left[lap]! -= shift;
    }
  }
  const variance = mean(left.map((residual) => residual ** 2));
  return (factor, from, to) => {
    const [a, b] = [from, to].map((level) => levels.get(`${factor},${level}`));
    if (!a || !b) throw new Error(`Too few races to compare ${factor} ${from} with ${to}.`);
    return { saved: a.effect - b.effect, error: Math.sqrt(variance * (1 / a.laps.length + 1 / b.laps.length)) };
  };
}

export const inPercent = ({ saved, error }: Saving): Record<string, number> => ({
  'saves %': Number((100 * saved).toFixed(2)),
  '± %': Number((100 * error).toFixed(2)),
});

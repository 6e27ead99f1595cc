import { CARS, type CarModel, type CarSpec, STATS, type Stat } from '../games/delta/tables/cars';
import type { PaintJob } from '../games/delta/tables/paint';

/** A top gear of 3 loses a fifth of the lap, which no stats could win back. */
export const TOP_GEARS = [4, 5, 6] as const;
/** From worst to best. */
export const TARGETS = [5, 4, 3, 2] as const;
export type Target = (typeof TARGETS)[number];
export const SPECIALS = ['drift', 'hefty'] as const;

/** A custom car. Its `model` is only its body. */
export interface Build extends Omit<CarSpec, 'd10' | 'special' | Stat>, Readonly<Record<Stat, Target>> {
  readonly paint: PaintJob;
  readonly special?: (typeof SPECIALS)[number];
  readonly topGear: (typeof TOP_GEARS)[number];
}

/** A point is about half a percent of lap time, from `bench/balance.ts prices`. */
export const PRICES: {
  readonly topGear: Readonly<Record<number, number>>;
  /** For each step better than 5+. */
  readonly step: Readonly<Record<Stat, number>>;
  readonly special: Readonly<Record<(typeof SPECIALS)[number], number>>;
} = {
  topGear: { 4: 0, 5: 5, 6: 6 },
  step: { speed: 3, accel: 3, handling: 6, brake: 1 },
  special: { drift: 1, hefty: 4 },
};

export const statPrice = (stat: Stat, target: number): number => (TARGETS[0] - target) * PRICES.step[stat];

export const priceOf = (car: Omit<Build, 'paint'>): number =>
  STATS.reduce(
    (sum, stat) => sum + statPrice(stat, car[stat]),
    PRICES.topGear[car.topGear]! + (car.special ? PRICES.special[car.special] : 0),
  );

/** What the default car costs, so a custom car is a fair match for it. */
export const BUDGET = priceOf(CARS.m3 as Build);

/** The garage opens on the default car's stats. */
export const firstBuild = (model: CarModel, name: string): Build => ({
  ...(CARS.m3 as Build),
  model,
  name,
  paint: 'flames',
});

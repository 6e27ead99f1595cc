import type { CarSpec, Stat } from '../games/delta/tables/cars';

export const PART_IDS = ['turbo', 'tyres', 'weight', 'brakes', 'gearing', 'top-gear'] as const;
export type PartId = (typeof PART_IDS)[number];

export interface Part {
  readonly improves: Stat | 'topGear';
  readonly special?: CarSpec['special'];
  /** The price of each stage. None takes a sedan's stat past 2+, or its top gear past 6. */
  readonly d6: readonly number[];
  /** A d10 has finer steps, up to 9, so there are more stages and each costs less. */
  readonly d10: readonly number[];
}

export const PARTS: Readonly<Record<PartId, Part>> = {
  turbo: { improves: 'speed', d6: [300, 400], d10: [160, 190, 220, 250] },
  tyres: { improves: 'handling', d6: [900], d10: [450, 600] },
  weight: { improves: 'handling', d6: [1300], d10: [700, 850] },
  // Brake is so seldom tested that a better stat alone saves no time that can be measured.
  brakes: { improves: 'brake', special: 'late-braking', d6: [500], d10: [500] },
  gearing: { improves: 'accel', d6: [150, 250], d10: [90, 110, 130, 150] },
  'top-gear': { improves: 'topGear', d6: [800, 1000], d10: [800, 1000] },
};

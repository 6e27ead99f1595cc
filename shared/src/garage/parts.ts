import type { Stat } from '../delta/cars';

export const PART_IDS = ['turbo', 'tyres', 'weight', 'brakes', 'gearing', 'top-gear'] as const;
export type PartId = (typeof PART_IDS)[number];

export interface Part {
  readonly name: string;
  readonly improves: Stat | 'topGear';
  /** The price of each stage. The last stage of all takes a sedan's stat to 2+, or its top gear to 6. */
  readonly d6: readonly number[];
  /** A d10 has finer steps, up to 9, so there are more stages and each costs less. */
  readonly d10: readonly number[];
}

export const PARTS: Readonly<Record<PartId, Part>> = {
  turbo: { name: 'Turbo', improves: 'speed', d6: [500, 800], d10: [280, 360, 440, 520] },
  tyres: { name: 'Race tyres', improves: 'handling', d6: [400], d10: [220, 380] },
  weight: { name: 'Stripped weight', improves: 'handling', d6: [700], d10: [300, 460] },
  brakes: { name: 'Big brakes', improves: 'brake', d6: [150, 250], d10: [80, 110, 140, 170] },
  gearing: { name: 'Short gearing', improves: 'accel', d6: [250, 400], d10: [140, 180, 220, 260] },
  'top-gear': { name: 'Taller top gear', improves: 'topGear', d6: [1200, 1600], d10: [1200, 1600] },
};

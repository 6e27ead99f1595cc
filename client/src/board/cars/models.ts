import type { CarModel } from '@hairpin/shared/games/delta/tables/cars';
import type { PaintJob } from '@hairpin/shared/games/delta/tables/paint';

/**
 * A die-cast model seen from above, in millimetres, with its nose to the right. Each path gives the right-hand half,
 * in absolute coordinates, and is mirrored.
 */
export interface CarShape {
  readonly body: string;
  /** All the glass, as one shape that the roof sits on. */
  readonly cabin: string;
  readonly roof: string;
  readonly pillars: string;
  /** Panel lines. */
  readonly creases: string;
  readonly vents: string;
  readonly headlamps: string;
  readonly tailLamps: string;
  readonly wing?: string;
  readonly mirrorAt: number;
  readonly axles: readonly [rear: number, front: number];
  /** Where the race number goes. */
  readonly numberAt: number;
  readonly paint: PaintJob;
}

export const CAR_SHAPES: Readonly<Record<CarModel, CarShape>> = {
  m3: {
    body: 'M40 0Q40 10 37 14.5Q34 18.6 26 18.6Q19 18.6 15 17.2L-13 17.2Q-18 19 -26 19Q-35 19 -38 14.5Q-40 10 -40 0',
    cabin: 'M17 0Q17 8 13.5 14L-20 14Q-27 12 -27.5 0',
    roof: 'M6.5 0Q6.5 6 5 11L-17 11Q-18.5 6 -18.5 0',
    pillars: 'M5 11L13.5 14M-6 11L-6 14M-17 11L-22.5 13',
    creases: 'M16 12.5Q28 12 37 7M19 4.5L35 3.5',
    vents: 'M37.2 0.8L39.6 0.8L39.3 5.6L37 5.6Z',
    headlamps: 'M36 7.5L38.8 7Q38 12.5 34 15.6L32.5 14.4Z',
    tailLamps: 'M-39.5 6L-37.5 6L-35.5 15L-37.4 14.5Z',
    wing: 'M-32.5 0L-32 15.5L-35.6 15.5L-36.6 0',
    mirrorAt: 9,
    axles: [-25, 25],
    numberAt: -6,
    paint: 'plain',
  },
  toyota86: {
    body: 'M40 0Q40 8 35 13.5Q31 18 23 18Q15 18 8 16.2Q-4 15.4 -12 17Q-18 18.8 -25 18.6Q-35 18 -38 11Q-39.5 6 -39.5 0',
    cabin: 'M12 0Q12 8 7.5 13Q-10 13.6 -22 11Q-31 8.5 -31 0',
    roof: 'M1.5 0Q1.5 6 0 10.2L-18 9.4Q-20 5 -20 0',
    pillars: 'M0 10.2L7.5 13M-18 9.4L-24 10.4',
    creases: 'M12 11Q28 11 36 4.5M36 4.5L36.6 0',
    vents: 'M20 13L26 12.6L25 14.6L20 14.8Z',
    headlamps: 'M37.6 7.4Q35 13 27.5 16L32.5 9.5Z',
    tailLamps: 'M-38.8 5.5L-36.4 6.5L-33.4 14.6Q-37.4 13 -38.8 5.5Z',
    mirrorAt: 4,
    axles: [-24, 23],
    numberAt: -9.5,
    paint: 'bonnet',
  },
  hellcat: {
    body: 'M40 0L39.4 15Q39 18.8 34 19L16 19L13 18L-12 18L-16 19.4L-35 19.4Q-39.6 19 -40 15L-40 0',
    cabin: 'M10 0Q10 8 7.5 14.4L-22 14Q-28 12.5 -28.5 0',
    roof: 'M2 0L1 11.8L-20 11.8L-21 0',
    pillars: 'M1 11.8L7.5 14.4M-20 11.8L-24.5 13M-19 12.8L-22 13.4',
    creases: 'M11 14L36 14L36.8 0',
    vents: 'M18 0L18 3.6L27 4.6L27 0ZM17 8.6L25 9L25 11.6L17 11.6Z',
    headlamps: 'M37.4 8L39.4 8L39.2 11.4L37.3 11.4ZM37.2 12.6L39.1 12.6L38.8 16L37 16Z',
    tailLamps: 'M-39.8 1.5L-38.2 1.5L-38.2 15.5L-39.6 15Z',
    wing: 'M-34 0L-34 17L-37.2 17L-37.2 0',
    mirrorAt: 3,
    axles: [-26, 26],
    numberAt: -9.5,
    paint: 'stripes',
  },
  zonda: {
    body: 'M40 0Q39.5 5 36.5 8Q37 15 30 17.8Q22 19.4 15 16.6Q7 14.2 -2 16Q-12 20 -24 19.8Q-35 19.6 -37 14L-37 0',
    cabin: 'M24 0Q23 9.5 10 11.2Q-4 11.6 -13 7Q-21 3.5 -24 0',
    roof: 'M11 0Q11 5 9 8.2Q0 9.4 -7 7Q-10 4 -10 0',
    pillars: 'M9 8.2L16 9.6M-7 7L-10 8.6M-10 0L-23 0',
    creases: 'M36 8Q28 8.5 21 12.5M-9 12.5Q-20 9 -30 8.5',
    vents: 'M-4 13.4L-14 13.6L-15 17L-6 15.6ZM28 1.4L34 1L33 4L27.5 5Z',
    headlamps: 'M34.8 10Q34.6 14.4 29.5 16L29 13.2Z',
    tailLamps: 'M-31 11L-29 11L-29 16.5L-31 16.5Z',
    wing: 'M-32 0L-32.6 18L-31 19.8L-40 19.8L-39 18L-39 0',
    mirrorAt: 16,
    axles: [-23, 25],
    numberAt: 0.5,
    paint: 'plain',
  },
  sedan: {
    body: 'M39.5 0Q39.5 11 36.5 14.5Q34 17.4 28 17.6L-29 17.6Q-35 17.4 -37.5 14.5Q-39.5 11 -39.5 0',
    cabin: 'M20 0Q20 9 17 14.6L-22 14.6Q-25.5 9 -25.5 0',
    roof: 'M10 0Q10 6 9 11.2L-16 11.2Q-17 6 -17 0',
    pillars: 'M9 11.2L17 14.6M-3.5 11.2L-3.5 14.6M-16 11.2L-22 14.6',
    creases: 'M20 13.5L34 12L35.5 0M-26 13L-35 12L-36 0',
    vents: 'M37.6 0L39.3 0L39 7L37.4 7Z',
    headlamps: 'M36.6 8.5L38.6 8.5Q37.8 13 35 15.2L34.4 13Z',
    tailLamps: 'M-38.9 8L-37 8L-35.4 15.4Q-38.4 13 -38.9 8Z',
    mirrorAt: 13,
    axles: [-24, 25],
    numberAt: -3.5,
    paint: 'plain',
  },
  van: {
    body: 'M40 0Q40 11 38 15Q36 18.8 30 19L-38 19Q-40 19 -40 17L-40 0',
    cabin: 'M29 0Q29 10 26 16.8L9 17L9 0',
    roof: 'M19.5 0Q19.5 8 18 14.2L8 14.6L8 16.6L-38 16.6L-38 0',
    pillars: 'M18 14.2L26 16.8',
    creases: 'M-34 0L-34 13M-28 0L-28 13M-22 0L-22 13M-16 0L-16 13M8 0L8 14M30 12L37 9.5',
    vents: 'M38 0L39.8 0L39.5 8L37.8 8Z',
    headlamps: 'M37 9.6L39 9.6Q38.2 15 34.6 17.2L34 14.6Z',
    tailLamps: 'M-40 12.5L-38.4 12.5L-38.4 18.2L-40 17.4Z',
    mirrorAt: 22,
    axles: [-25, 26],
    numberAt: -4,
    paint: 'plain',
  },
};

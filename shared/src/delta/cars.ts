/** Stats are d6 targets: 3 means 3+, so lower is better. */
export interface CarSpec {
  readonly model: CarModel;
  readonly name: string;
  readonly topGear: number;
  readonly speed: number;
  readonly accel: number;
  readonly handling: number;
  readonly brake: number;
  readonly special?: 'drift' | 'hefty';
}

export const CAR_MODELS = ['m3', 'toyota86', 'hellcat', 'zonda', 'sedan', 'van'] as const;
export type CarModel = (typeof CAR_MODELS)[number];

export const CARS: Readonly<Record<CarModel, CarSpec>> = {
  m3: { model: 'm3', name: 'BMW M3', topGear: 5, speed: 3, accel: 3, handling: 3, brake: 3 },
  toyota86: {
    model: 'toyota86',
    name: 'Toyota 86',
    topGear: 4,
    speed: 4,
    accel: 4,
    handling: 2,
    brake: 3,
    special: 'drift',
  },
  hellcat: {
    model: 'hellcat',
    name: 'Dodge Hellcat',
    topGear: 5,
    speed: 3,
    accel: 2,
    handling: 4,
    brake: 4,
    special: 'hefty',
  },
  zonda: { model: 'zonda', name: 'Zonda', topGear: 6, speed: 2, accel: 2, handling: 2, brake: 2 },
  sedan: { model: 'sedan', name: 'Sedan', topGear: 4, speed: 4, accel: 4, handling: 4, brake: 4 },
  van: { model: 'van', name: 'Van', topGear: 3, speed: 5, accel: 5, handling: 5, brake: 5 },
};

export const DRIVER_GRADES = ['rookie', 'professional', 'expert'] as const;
export type DriverGrade = (typeof DRIVER_GRADES)[number];

export const DRIVER_TARGETS: Readonly<Record<DriverGrade, number>> = { rookie: 5, professional: 4, expert: 3 };

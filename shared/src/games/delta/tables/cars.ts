import type { PaintJob } from './paint';
import type { SkillId } from './skills';

export const STATS = ['speed', 'accel', 'handling', 'brake'] as const;
export type Stat = (typeof STATS)[number];

/** Stats are d6 targets: 3 means 3+, so lower is better. */
export interface CarSpec {
  readonly model: CarModel;
  readonly name: string;
  readonly topGear: number;
  readonly speed: number;
  readonly accel: number;
  readonly handling: number;
  readonly brake: number;
  /** No stock car has late braking: it comes with a campaign's big brakes. */
  readonly special?: 'drift' | 'hefty' | 'late-braking';
  readonly paint?: PaintJob;
  /** Finer stats, 4 to 9, for races on the d10. A stat left out is converted from its d6 target. */
  readonly d10?: Readonly<Partial<Record<Stat, number>>>;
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

export interface Driver {
  readonly grade: DriverGrade;
  readonly skills: readonly SkillId[];
}

export const TOKENS = ['wheel', 'engine', 'crew'] as const;
export type Token = (typeof TOKENS)[number];
export type Damage = Readonly<Record<Token, number>>;

export const NO_DAMAGE: Damage = { wheel: 0, engine: 0, crew: 0 };

/** What an entrant brings to a Delta race. */
export interface Machine {
  readonly car: CarSpec;
  readonly driver: Driver;
  /** Tokens carried over from an earlier race. */
  readonly damage?: Damage;
  /** Added to every die of every test: above 0 helps, below 0 hinders. */
  readonly handicap?: number;
}

export const stockMachine = (model: CarModel = 'm3', grade: DriverGrade = 'professional'): Machine => ({
  car: CARS[model],
  driver: { grade, skills: [] },
});

import { CARS, type CarModel, type DriverGrade, type Machine, stockMachine } from '../games/delta/tables/cars';
import { withHandicap } from './handicap';

/** What makes each stock car a match for the default one, from `bench/balance.ts field`. */
const ADJUSTMENTS: Readonly<Record<CarModel, readonly [topGear: number, driver: DriverGrade, handicap: number]>> = {
  m3: [5, 'professional', 0],
  toyota86: [4, 'professional', 0],
  hellcat: [4, 'professional', 0],
  zonda: [6, 'expert', -1],
  sedan: [5, 'expert', 0],
  van: [5, 'professional', 1],
};

export function balanced(model: CarModel): Machine {
  const [topGear, grade, handicap] = ADJUSTMENTS[model];
  return withHandicap({ ...stockMachine(model, grade), car: { ...CARS[model], topGear } }, handicap);
}

import { runningCars } from '../../engine/race';
import { TOP_GEAR } from '../../games/delta/rules/gears';
import type { DeltaRace } from '../../games/delta/state';
import { profileOf } from './car-profile';
import { MOVE_LENGTH } from './cost-map';
import { sharedExpectimax } from './expectimax';
import { Locator } from './locator';
import { RISK_NEUTRAL, type RiskModel, WinChanceModel } from './risk';

/** The sub-phase of a car's next move, if its gear allows one. */
export const nextPhase = (race: DeltaRace, car: number): number => race.phase + (race.order.includes(car) ? 0 : 1);

/** The spread of a car's finishing cost is this times the square root of the millimetres left. */
const LUCK = 26;

const paceOf = (race: DeltaRace, car: number): number => profileOf(race, car).cruiseGear * MOVE_LENGTH;

/** The turns that a car needs after this one. */
function turnsLeft(race: DeltaRace, car: number): number {
  const locator = new Locator(race, car);
  const position = locator.locate(race.cars[car]!);
  if (!position) return Infinity;
  const search = sharedExpectimax(profileOf(race, car), locator.costMap, 'race');
  const { gear } = race.cars[car]!;
  // Before the gear step, all the moves of this turn are still to come.
  const cost = race.geared
    ? search.value(position.pose, gear, nextPhase(race, car))
    : search.value(position.pose, gear, TOP_GEAR + 1) - paceOf(race, car);
  return (cost - position.ahead + locator.laterLapsCost) / paceOf(race, car);
}

/** Each car's attitude to risk, against the rival whose finish looks closest to its own. */
export function riskModelsIn(race: DeltaRace): (car: number) => RiskModel {
  const field = runningCars(race).map((car) => ({ car, left: turnsLeft(race, car) }));
  const riskModelOf = (car: number): RiskModel => {
    const mine = field.find((entry) => entry.car === car)!.left;
    const rivals = field.filter((entry) => entry.car !== car && entry.left < Infinity).map(({ left }) => left);
    const [closest] = rivals.sort((a, b) => Math.abs(a - mine) - Math.abs(b - mine));
    if (closest === undefined || mine === Infinity) return RISK_NEUTRAL;
    const pace = paceOf(race, car);
    const spread = LUCK * rivals.length * Math.sqrt(Math.max(MOVE_LENGTH, Math.min(mine, closest) * pace));
    return new WinChanceModel(closest * pace - new Locator(race, car).laterLapsCost, spread);
  };
  const cache: RiskModel[] = [];
  return (car) => {
    cache[car] ??= riskModelOf(car);
    return cache[car];
  };
}

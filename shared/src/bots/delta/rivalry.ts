import { runningCars } from '../../engine/race';
import { TOP_GEAR } from '../../games/delta/rules/gears';
import type { DeltaRace } from '../../games/delta/state';
import { MOVE } from './atlas';
import { Bearings } from './bearings';
import { calmForesight } from './foresight';
import { formOf } from './form';
import { Duel, EVEN, type Stakes } from './stakes';

/** The sub-phase of a car's next move, if its gear allows one. */
export const nextPhase = (race: DeltaRace, car: number): number => race.phase + (race.order.includes(car) ? 0 : 1);

/** Luck grows with the root of the road left: this many millimetres for each root millimetre. */
const LUCK = 26;

const paceOf = (race: DeltaRace, car: number): number => formOf(race, car).cruise * MOVE;

/** The turns that a car needs after this one. */
function turnsLeft(race: DeltaRace, car: number): number {
  const bearings = new Bearings(race, car);
  const fix = bearings.fix(race.cars[car]!);
  if (!fix) return Infinity;
  const sight = calmForesight(formOf(race, car), bearings.atlas, 'race');
  const { gear } = race.cars[car]!;
  // Before the gear step, the whole of this turn is still in hand.
  const cost = race.geared
    ? sight.value(fix.pose, gear, nextPhase(race, car))
    : sight.value(fix.pose, gear, TOP_GEAR + 1) - paceOf(race, car);
  return (cost - fix.ahead + bearings.beyond) / paceOf(race, car);
}

/** What is at stake for each car, against the rival whose finish looks closest to its own. */
export function stakesIn(race: DeltaRace): (car: number) => Stakes {
  const field = runningCars(race).map((car) => ({ car, left: turnsLeft(race, car) }));
  const stakesOf = (car: number): Stakes => {
    const mine = field.find((entry) => entry.car === car)!.left;
    const rivals = field.filter((entry) => entry.car !== car && entry.left < Infinity).map(({ left }) => left);
    const [closest] = rivals.sort((a, b) => Math.abs(a - mine) - Math.abs(b - mine));
    if (closest === undefined || mine === Infinity) return EVEN;
    const pace = paceOf(race, car);
    const spread = LUCK * rivals.length * Math.sqrt(Math.max(MOVE, Math.min(mine, closest) * pace));
    return new Duel(closest * pace - new Bearings(race, car).beyond, spread);
  };
  const known: Stakes[] = [];
  return (car) => {
    known[car] ??= stakesOf(car);
    return known[car];
  };
}

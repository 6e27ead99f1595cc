import type { DeltaRace, GearChoice, Result, Shift } from '../state';
import { type Needs, needsOf, rollTest, type TestDice } from './dice';

export const TOP_GEAR = 6;

const CHANGE_ALLOWED: Readonly<Record<Result, number>> = { success: 3, partial: 2, fail: 0 };

const GEAR_CHOICES: readonly GearChoice[] = Array.from({ length: TOP_GEAR + 1 }, (_, gear) => ({
  id: `gear-${gear}`,
  does: 'gear',
  gear,
}));

/** The gears that the best roll could reach from this one. */
export const gearChoices = (race: DeltaRace, car: number, from: number = race.cars[car]!.gear): GearChoice[] =>
  GEAR_CHOICES.slice(
    Math.max(0, from - CHANGE_ALLOWED.success),
    Math.min(race.entrants[car]!.car.topGear, from + CHANGE_ALLOWED.success) + 1,
  );

/** The test for a change of gear, unless it is free. */
export function gearNeeds(race: DeltaRace, car: number, from: number, named: number): Needs | undefined {
  const free = race.entrants[car]!.driver.skills.includes('quick-shift') ? 2 : 1;
  if (Math.abs(named - from) <= free) return undefined;
  return named > from ? needsOf(race, car, 'accel', 'accelerate') : needsOf(race, car, 'brake', 'brake');
}

/** As near the named gear as the roll allows. */
export const gearAfter = (from: number, named: number, result: Result): number =>
  from + Math.sign(named - from) * Math.min(Math.abs(named - from), CHANGE_ALLOWED[result]);

export function shift(race: DeltaRace, car: number, named: number, dice: TestDice): Shift {
  const from = race.cars[car]!.gear;
  const needs = gearNeeds(race, car, from, named);
  if (!needs) return { car, named, gear: named };
  const test = rollTest(needs, dice);
  return { car, named, gear: gearAfter(from, named, test.result), test };
}

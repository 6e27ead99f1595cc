import { turnOnSpot } from '../placement/places';
import type { DeltaRace, Result, Test } from '../state';
import { dealDamage, HIGH_GEAR } from './damage';
import { needsOf } from './dice';
import { type Instruction, isRunning, type MoveRule, rollInstruction, testInstruction } from './instructions';

export const GEARS_LOST: Readonly<Record<Result, number>> = { success: 2, partial: 3, fail: 6 };

/** A skid goes left on 1 to 3. A spin turns an eighth clockwise for each pip. */
const swing = (result: Result, die: number): number => (result === 'success' ? (die <= 3 ? -2 : 2) : die);

function spin(race: DeltaRace, car: number, test: Test): Instruction[] {
  const before = race.cars[car]!.gear;
  const caught = test.result === 'success' && race.entrants[car]!.driver.skills.includes('cool-head');
  const gear = Math.max(0, before - (caught ? 1 : GEARS_LOST[test.result]));
  const turnFor = (die: number): number => (caught ? 0 : swing(test.result, die));
  const turning = rollInstruction({
    roll: (dice) => dice.roll(6),
    // A car covers the same ground whichever end is in front.
    resultKey: (die) => turnFor(die) & 3,
    follow(die) {
      const by = turnFor(die);
      return [{ type: 'spun', car, test, die, by, to: turnOnSpot(race, car, by), gear }];
    },
  });
  return test.result === 'fail' && before >= HIGH_GEAR ? [turning, dealDamage(car, 'flip', 2)] : [turning];
}

/** A car loses control at most once in a move. */
export const loseControl =
  (car: number): MoveRule =>
  ({ race }) =>
    isRunning(race, car) && !race.shaken.includes(car)
      ? [testInstruction(car, needsOf(race, car, 'handling', 'recover'), (test) => spin(race, car, test))]
      : [];

import { HIGH_GEAR, harm } from './damage';
import { needsOf, rollTest } from './dice';
import { turnOnSpot } from './places';
import type { Scene } from './scene';
import type { Result } from './state';

export const GEARS_LOST: Readonly<Record<Result, number>> = { success: 2, partial: 3, fail: 6 };

/** A skid goes left on 1 to 3. A spin turns an eighth clockwise for each pip. */
const swing = (result: Result, die: number): number => (result === 'success' ? (die <= 3 ? -2 : 2) : die);

/** A car loses control at most once in a move. */
export function loseControl(scene: Scene, car: number): void {
  const { race, dice } = scene;
  if (!scene.isRunning(car) || race.shaken.includes(car)) return;
  const { gear } = race.cars[car]!;
  const test = rollTest(needsOf(race, car, 'handling', 'recover'), dice);
  const die = dice.roll(6);
  const caught = test.result === 'success' && race.entrants[car]!.driver.skills.includes('cool-head');
  const by = caught ? 0 : swing(test.result, die);
  const to = turnOnSpot(race, car, by);
  scene.add({ type: 'spun', car, test, die, by, to, gear: Math.max(0, gear - (caught ? 1 : GEARS_LOST[test.result])) });
  if (test.result === 'fail' && gear >= HIGH_GEAR) harm(scene, car, 'flip', 2);
}

import type { Setup } from '../../../engine/setup';
import type { DeltaRace, Die, Odds, Result, Test } from '../state';
import { type CarSpec, type Damage, DRIVER_TARGETS, type Machine, type Stat } from '../tables/cars';
import { type Occasion, SKILL_BONUSES } from '../tables/skills';

type Options = Pick<Setup, 'options'>;

/** Both kinds of dice come down to how many faces pass. A modifier adds faces or takes them away. */
export interface DiceRule {
  readonly sides: number;
  readonly rollLow: boolean;
  /** The faces that pass for a stat given as a d6 target, or by its own d10 value. */
  faces(target: number, d10?: number): number;
}

const D10_STATS: Readonly<Record<number, number>> = { 2: 8, 3: 7, 4: 5, 5: 4 };

const D6: DiceRule = { sides: 6, rollLow: false, faces: (target) => 7 - target };
const D10: DiceRule = { sides: 10, rollLow: true, faces: (target, d10) => d10 ?? D10_STATS[target]! };

export const diceRule = ({ options }: Options): DiceRule => (options.includes('d10') ? D10 : D6);

export const statFaces = (rule: DiceRule, car: CarSpec, stat: Stat): number => rule.faces(car[stat], car.d10?.[stat]);

/** One face always passes and one always fails, whatever the modifiers. */
function needFor({ sides, rollLow }: DiceRule, faces: number): number {
  const passing = Math.max(1, Math.min(sides - 1, faces));
  return rollLow ? passing : sides + 1 - passing;
}

/** A test before it is rolled. */
export interface Needs {
  readonly rule: DiceRule;
  readonly stat: Stat;
  readonly driver: number;
  readonly car: number;
  readonly penalty: number;
}

const HEFTY_BONUS = 2;

/** What each die needs, for a machine as it is now. The garage can ask this outside a race. */
export function machineNeeds(
  rule: DiceRule,
  { car, driver, handicap = 0 }: Machine,
  damage: Damage,
  stat: Stat,
  occasion: Occasion,
  gearsOver = 0,
): Needs {
  const penalty = Math.max(0, gearsOver - Number(car.special === 'late-braking'));
  const both = handicap - penalty;
  const skill = driver.skills.reduce((sum, id) => sum + (SKILL_BONUSES[id][occasion] ?? 0), 0);
  const hefty = occasion === 'ram' && car.special === 'hefty' ? HEFTY_BONUS : 0;
  const tokens = stat === 'handling' || stat === 'brake' ? damage.wheel : damage.engine;
  return {
    rule,
    stat,
    driver: needFor(rule, rule.faces(DRIVER_TARGETS[driver.grade]) + both + skill - damage.crew),
    car: needFor(rule, statFaces(rule, car, stat) + both + hefty - tokens),
    penalty,
  };
}

export const needsOf = (race: DeltaRace, car: number, stat: Stat, occasion: Occasion, penalty = 0): Needs =>
  machineNeeds(diceRule(race), race.entrants[car]!, race.cars[car]!.damage, stat, occasion, penalty);

export const passingFaces = ({ sides, rollLow }: DiceRule, need: number): number => (rollLow ? need : sides + 1 - need);

/** The race's dice ignore `split`. A forecast uses it to try one pass and one miss in place of every face. */
export interface TestDice {
  /** The faces up to `split` all mean one thing, and those above it another. */
  roll(sides: number, split?: number): number;
}

export function rollDie({ sides, rollLow }: DiceRule, need: number, dice: TestDice): Die {
  const face = dice.roll(sides, rollLow ? need : need - 1);
  return { face, need, passed: rollLow ? face <= need : face >= need };
}

/** By the number of dice that pass. */
export const RESULTS: readonly Result[] = ['fail', 'partial', 'success'];

export const successes = ({ result }: Test): number => RESULTS.indexOf(result);

/** The driver die, then the car die. */
export function rollTest(needs: Needs, dice: TestDice): Test {
  const driver = rollDie(needs.rule, needs.driver, dice);
  const car = rollDie(needs.rule, needs.car, dice);
  return { stat: needs.stat, driver, car, result: RESULTS[Number(driver.passed) + Number(car.passed)]! };
}

export function oddsOf({ rule, stat, driver, car, penalty }: Needs): Odds {
  const [a, b] = [passingFaces(rule, driver), passingFaces(rule, car)];
  const outOf = rule.sides * rule.sides;
  const success = a * b;
  const fail = (rule.sides - a) * (rule.sides - b);
  return { success, partial: outOf - success - fail, fail, outOf, stat, needs: { driver, car }, penalty };
}

export function carDieOdds({ rule, stat, car, penalty }: Needs): Odds {
  const success = passingFaces(rule, car);
  return { success, partial: 0, fail: rule.sides - success, outOf: rule.sides, stat, needs: { car }, penalty };
}

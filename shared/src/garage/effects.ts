import { carDieOdds, type DiceRule, machineNeeds, type Needs, oddsOf } from '../games/delta/rules/dice';
import { revWith } from '../games/delta/rules/offers';
import type { Odds } from '../games/delta/state';
import { type Machine, NO_DAMAGE, type Stat } from '../games/delta/tables/cars';
import type { Occasion } from '../games/delta/tables/skills';

/** A chance, from 0 to 1, before and after a purchase. */
export interface Effect {
  readonly what: string;
  readonly before: number;
  readonly after: number;
}

const succeeds = ({ success, outOf }: Odds): number => success / outOf;
const holds = ({ fail, outOf }: Odds): number => 1 - fail / outOf;

/** The chances that matter on the road, each from the rules' own odds. */
export function chancesOf(rule: DiceRule, machine: Machine): Record<string, number> {
  const { car, driver, damage = NO_DAMAGE } = machine;
  const needs = (stat: Stat, occasion: Occasion, gearsOver = 0): Needs =>
    machineNeeds(rule, machine, damage, stat, occasion, gearsOver);
  const odds = (stat: Stat, occasion: Occasion): Odds => oddsOf(needs(stat, occasion));
  const shift = (stat: Stat, occasion: Occasion): number =>
    driver.skills.includes('quick-shift') ? 1 : holds(odds(stat, occasion));
  const turn = odds('handling', 'turn');
  const bonus = (driver.skills.includes('drift') ? holds : succeeds)(turn);
  const rev = revWith(car.topGear, (stat) => needs(stat, 'boost'));
  return {
    'Boost on a Straight': succeeds(odds('speed', 'boost')),
    'Hold a turn': holds(turn),
    'Hold a fast turn': holds(oddsOf(needs('handling', 'turn', 1))),
    'Drift out of a turn': bonus,
    'Boost out of a turn': bonus * succeeds(carDieOdds(rev)),
    'Up two gears': shift('accel', 'accelerate'),
    'Down two gears': shift('brake', 'brake'),
    'Brake safely': holds(odds('brake', 'brake')),
    'Both dice in a ram': succeeds(odds('handling', 'ram')),
    'Catch a skid': succeeds(odds('handling', 'recover')),
  };
}

/** The chances that a change to a machine moves, in the order of `chancesOf`. */
export function effectsOf(rule: DiceRule, before: Machine, after: Machine): Effect[] {
  const then = chancesOf(rule, after);
  return Object.entries(chancesOf(rule, before))
    .map(([what, chance]) => ({ what, before: chance, after: then[what]! }))
    .filter((effect) => effect.before !== effect.after);
}

import { carDieOdds, type DiceRule, machineNeeds, type Needs, oddsOf } from '../games/delta/rules/dice';
import { revWith } from '../games/delta/rules/offers';
import type { Odds } from '../games/delta/state';
import { type Machine, NO_DAMAGE, type Stat } from '../games/delta/tables/cars';
import type { Occasion } from '../games/delta/tables/skills';

export const CHANCE_IDS = [
  'straight-boost',
  'turn',
  'fast-turn',
  'turn-drift',
  'turn-boost',
  'shift-up',
  'shift-down',
  'brake',
  'ram',
  'recover',
] as const;
export type ChanceId = (typeof CHANCE_IDS)[number];

/** A chance, from 0 to 1, before and after a purchase. */
export interface ChanceChange {
  readonly id: ChanceId;
  readonly before: number;
  readonly after: number;
}

const succeeds = ({ success, outOf }: Odds): number => success / outOf;
const holds = ({ fail, outOf }: Odds): number => 1 - fail / outOf;

/** The chances that matter on the road, each from the rules' own odds. */
export function chancesOf(rule: DiceRule, machine: Machine): Record<ChanceId, number> {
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
    'straight-boost': succeeds(odds('speed', 'boost')),
    turn: holds(turn),
    'fast-turn': holds(oddsOf(needs('handling', 'turn', 1))),
    'turn-drift': bonus,
    'turn-boost': bonus * succeeds(carDieOdds(rev)),
    'shift-up': shift('accel', 'accelerate'),
    'shift-down': shift('brake', 'brake'),
    brake: holds(odds('brake', 'brake')),
    ram: succeeds(odds('handling', 'ram')),
    recover: succeeds(odds('handling', 'recover')),
  };
}

/** The chances that a change to a machine moves. */
export function effectsOf(rule: DiceRule, before: Machine, after: Machine): ChanceChange[] {
  const [was, now] = [chancesOf(rule, before), chancesOf(rule, after)];
  return CHANCE_IDS.filter((id) => was[id] !== now[id]).map((id) => ({ id, before: was[id], after: now[id] }));
}

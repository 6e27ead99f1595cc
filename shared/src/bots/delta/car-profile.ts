import { RULES_VERSION } from '../../engine/setup';
import { mustTestFrom, templateNeeds } from '../../games/delta/rules/choices';
import { carDieOdds, type Needs, needsOf, oddsOf, RESULTS } from '../../games/delta/rules/dice';
import { gearAfter, gearChoices, gearNeeds, TOP_GEAR } from '../../games/delta/rules/gears';
import { BONUSES, gearCost, revNeeds } from '../../games/delta/rules/offers';
import { deltaRules } from '../../games/delta/rules/rules';
import type { DeltaRace, Odds, Result, TurnChoice } from '../../games/delta/state';
import { type Machine, STATS, stockMachine } from '../../games/delta/tables/cars';
import { TEMPLATE_IDS, type TemplateId } from '../../games/delta/tables/templates';
import { memo } from '../../memo';
import type { Track } from '../../track/track';
import { MOVE_LENGTH } from './cost-map';

export type Chances = Readonly<Record<Result, number>>;

const shares = ({ success, partial, fail, outOf }: Odds): Chances => ({
  success: success / outOf,
  partial: partial / outOf,
  fail: fail / outOf,
});

const chancesOf = (needs: Needs): Chances => shares(oddsOf(needs));

export interface TemplateOdds {
  readonly testFrom: number;
  /** By gear. */
  readonly chances: readonly Chances[];
}

/** A car's exact odds, worked out once for the state that it is in. */
export interface CarProfile {
  readonly templates: Readonly<Record<TemplateId, TemplateOdds>>;
  readonly recovery: Chances;
  readonly ram: Chances;
  readonly rev: number;
  readonly expansion: boolean;
  readonly driftCost: number;
  readonly bonusOnPartial: boolean;
  /** The highest gear in which a Gentle needs no roll. */
  readonly cruiseGear: number;
  /** Whether it has the stock car's odds. Any other car would be slower for using that car's value table. */
  readonly stock: boolean;
  /** By the gear that the car is in. */
  readonly gearChanges: readonly (readonly GearChange[])[];
  /** By gear: the road that it costs to end a turn in it, against ending in the best. */
  readonly endGearCost: readonly number[];
  /** What one more damage token is reckoned to cost. */
  readonly tokenCost: number;
}

/** Naming a gear, and the gear that each result gives. */
export interface GearChange {
  readonly named: number;
  readonly chances: Chances;
  readonly gives: Readonly<Record<Result, number>>;
}

const SURE: Chances = { success: 1, partial: 0, fail: 0 };

function changesFrom(race: DeltaRace, car: number, from: number): GearChange[] {
  return gearChoices(race, car, from).map(({ gear: named }) => {
    const needs = gearNeeds(race, car, from, named);
    const gear = (result: Result): number => (needs ? gearAfter(from, named, result) : named);
    const gives = { success: gear('success'), partial: gear('partial'), fail: gear('fail') };
    return { named, chances: needs ? chancesOf(needs) : SURE, gives };
  });
}

/** Being one free change from a gear above cruising is worth this much, for the straights. */
const SPARE_GEAR_VALUE = 50;

function endGearCosts(gearChanges: CarProfile['gearChanges'], cruiseGear: number, topGear: number): number[] {
  const lost = (gear: number): number =>
    gear <= cruiseGear ? (cruiseGear - gear) * MOVE_LENGTH : ((gear - cruiseGear) * MOVE_LENGTH) / 2;
  let endGearCost = gearChanges.map(() => 0);
  for (let turns = 0; turns < 4; turns++) {
    const onward = endGearCost;
    const mean = ({ chances, gives }: GearChange): number =>
      RESULTS.reduce((sum, result) => sum + chances[result] * (lost(gives[result]) + onward[gives[result]]!), 0);
    endGearCost = gearChanges.map(
      (open, from) => Math.min(...open.map(mean)) + (from < cruiseGear && cruiseGear < topGear ? SPARE_GEAR_VALUE : 0),
    );
  }
  return endGearCost;
}

/** Each token hurts, and the one that wrecks loses the race. */
function costOfNextToken(race: DeltaRace, car: number): number {
  if (!race.options.includes('damage')) return 0;
  const { wheel, engine, crew } = race.cars[car]!.damage;
  const spare = Math.min(3 - Math.max(wheel, engine, crew), 5 - wheel - engine - crew);
  return (30 * MOVE_LENGTH) / Math.max(1, spare) ** 1.5;
}

/**
 * The cost of finishing in a sub-phase. Each later one costs a move, up to the cruising gear. Those above it cost less,
 * since they all come before the next turn's first move.
 */
export function finishCost({ cruiseGear }: CarProfile, phase: number): number {
  const late = phase - cruiseGear;
  return (Math.min(late, late / (TOP_GEAR + 1 - cruiseGear)) - 0.5) * MOVE_LENGTH;
}

function isStock({ options, cars, entrants }: DeltaRace, car: number): boolean {
  if (options.includes('d10') || options.includes('linked-handling')) return false;
  return !Object.values(cars[car]!.damage).some(Boolean) && machineKey(entrants[car]!) === machineKey(stockMachine());
}

function buildProfile(race: DeltaRace, car: number): CarProfile {
  const { topGear } = race.entrants[car]!.car;
  const gears = Array.from({ length: Math.max(topGear, 3) + 1 }, (_, gear) => gear);
  const templateOdds = (template: TemplateId): TemplateOdds => ({
    testFrom: mustTestFrom(race, car, template),
    chances: gears.map((gear) => chancesOf(templateNeeds(race, car, template, gear))),
  });
  const cruiseGear = Math.min(topGear, mustTestFrom(race, car, 'gentle') - 1);
  const gearChanges = gears.map((from) => changesFrom(race, car, from));
  return {
    templates: Object.fromEntries(TEMPLATE_IDS.map((id) => [id, templateOdds(id)])) as CarProfile['templates'],
    recovery: chancesOf(needsOf(race, car, 'handling', 'recover')),
    ram: chancesOf(needsOf(race, car, 'handling', 'ram')),
    rev: shares(carDieOdds(revNeeds(race, car))).success,
    expansion: race.options.includes('expansion'),
    driftCost: gearCost(race, car, BONUSES['drift-l'] as TurnChoice),
    bonusOnPartial: race.entrants[car]!.driver.skills.includes('drift'),
    cruiseGear,
    stock: isStock(race, car),
    gearChanges,
    endGearCost: endGearCosts(gearChanges, cruiseGear, topGear),
    tokenCost: costOfNextToken(race, car),
  };
}

/** Cars with the same odds share a profile, and so the searches that are cached for it. */
const profiles = new Map<string, CarProfile>();
const MAX_PROFILES = 32;

const machineKey: (machine: Machine) => string = memo(({ car, driver: { grade, skills }, handicap = 0 }) =>
  JSON.stringify([STATS.map((stat) => car[stat]), car.topGear, car.special, car.d10, grade, skills, handicap]),
);

export function profileOf(race: DeltaRace, car: number): CarProfile {
  const { wheel, engine, crew } = race.cars[car]!.damage;
  const key = `${race.options} ${wheel} ${engine} ${crew} ${machineKey(race.entrants[car]!)}`;
  let profile = profiles.get(key);
  if (!profile) {
    if (profiles.size >= MAX_PROFILES) profiles.delete(profiles.keys().next().value!);
    profile = buildProfile(race, car);
    profiles.set(key, profile);
  }
  return profile;
}

/** The profile of the default car and driver, with no rule options. */
export function stockProfile(track: Track): CarProfile {
  const entrants = [{ name: 'Stock', colour: 'red', number: 1, ...stockMachine() }] as const;
  return profileOf(
    deltaRules.open({ game: 'delta', rulesVersion: RULES_VERSION, laps: 1, options: [], entrants }, track),
    0,
  );
}

import { mustTestFrom, templateNeeds } from '../../delta/choices';
import { carDieOdds, type Needs, needsOf, oddsOf, RESULTS } from '../../delta/dice';
import { gearAfter, gearChoices, gearNeeds } from '../../delta/gears';
import { revNeeds } from '../../delta/offers';
import type { DeltaRace, Odds, Result } from '../../delta/state';
import { TEMPLATE_IDS, type TemplateId } from '../../delta/templates';
import { memo } from '../../memo';
import { MOVE } from './atlas';

export type Chances = Readonly<Record<Result, number>>;

const shares = ({ success, partial, fail, outOf }: Odds): Chances => ({
  success: success / outOf,
  partial: partial / outOf,
  fail: fail / outOf,
});

const chancesOf = (needs: Needs): Chances => shares(oddsOf(needs));

export interface Handling {
  readonly testFrom: number;
  /** By gear. */
  readonly chances: readonly Chances[];
}

/** A car's exact odds, worked out once for the state that it is in. */
export interface Form {
  readonly templates: Readonly<Record<TemplateId, Handling>>;
  readonly recovery: Chances;
  readonly ram: Chances;
  readonly rev: number;
  /** The highest gear in which a Gentle needs no roll. */
  readonly cruise: number;
  /** By gear: the road that it costs to end a turn in it, against ending in the best. */
  readonly lag: readonly number[];
  /** What one more damage token is reckoned to cost. */
  readonly token: number;
}

/** The mean of a value over the gears that naming one may give. */
export function overShift(
  race: DeltaRace,
  car: number,
  from: number,
  named: number,
  value: (gear: number) => number,
): number {
  const needs = gearNeeds(race, car, from, named);
  if (!needs) return value(named);
  const chances = chancesOf(needs);
  return RESULTS.reduce((sum, result) => sum + chances[result] * value(gearAfter(from, named, result)), 0);
}

/** Being one free change from a gear above cruising is worth this much, for the straights. */
const IN_RESERVE = 50;

function lags(race: DeltaRace, car: number, cruise: number, gears: readonly number[]): number[] {
  const { topGear } = race.entrants[car]!.car;
  const lost = (gear: number): number => (gear <= cruise ? (cruise - gear) * MOVE : ((gear - cruise) * MOVE) / 2);
  let lag = gears.map(() => 0);
  for (let turns = 0; turns < 4; turns++) {
    const onward = lag;
    lag = gears.map((from) => {
      const costs = gearChoices(race, car, from).map(({ gear: named }) =>
        overShift(race, car, from, named, (gear) => lost(gear) + onward[gear]!),
      );
      return Math.min(...costs) + (from < cruise && cruise < topGear ? IN_RESERVE : 0);
    });
  }
  return lag;
}

/** Each token hurts, and the one that wrecks loses the race. */
function tokenCost(race: DeltaRace, car: number): number {
  if (!race.options.includes('damage')) return 0;
  const { wheel, engine, crew } = race.cars[car]!.damage;
  const spare = Math.min(3 - Math.max(wheel, engine, crew), 5 - wheel - engine - crew);
  return (12 * MOVE) / Math.max(1, spare) ** 1.5;
}

function workOut(race: DeltaRace, car: number): Form {
  const { topGear } = race.entrants[car]!.car;
  const gears = Array.from({ length: Math.max(topGear, 3) + 1 }, (_, gear) => gear);
  const handling = (template: TemplateId): Handling => ({
    testFrom: mustTestFrom(race, car, template),
    chances: gears.map((gear) => chancesOf(templateNeeds(race, car, template, gear))),
  });
  const cruise = Math.min(topGear, mustTestFrom(race, car, 'gentle') - 1);
  return {
    templates: Object.fromEntries(TEMPLATE_IDS.map((id) => [id, handling(id)])) as Form['templates'],
    recovery: chancesOf(needsOf(race, car, 'handling', 'recover')),
    ram: chancesOf(needsOf(race, car, 'handling', 'ram')),
    rev: shares(carDieOdds(revNeeds(race, car))).success,
    cruise,
    lag: lags(race, car, cruise, gears),
    token: tokenCost(race, car),
  };
}

const formsOf: (entrant: object) => Map<string, Form> = memo(() => new Map());

export function formOf(race: DeltaRace, car: number): Form {
  const forms = formsOf(race.entrants[car]!);
  const { wheel, engine, crew } = race.cars[car]!.damage;
  const key = `${race.options} ${wheel} ${engine} ${crew}`;
  if (!forms.has(key)) forms.set(key, workOut(race, car));
  return forms.get(key)!;
}

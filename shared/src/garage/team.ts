import { isWreck } from '../games/delta/rules/damage';
import { type DiceRule, statFaces } from '../games/delta/rules/dice';
import {
  CARS,
  type CarSpec,
  type Damage,
  type Driver,
  type Machine,
  NO_DAMAGE,
  TOKENS,
} from '../games/delta/tables/cars';
import { PART_IDS, PARTS, type PartId } from './parts';

export interface Funds {
  readonly money: number;
  readonly experience: number;
}

/** One entrant's car and driver in a campaign. */
export interface Team {
  /** The stages fitted. */
  readonly parts: Readonly<Partial<Record<PartId, number>>>;
  readonly driver: Driver;
  readonly damage: Damage;
  readonly spent: Funds;
}

export const NEW_TEAM: Team = {
  parts: {},
  driver: { grade: 'rookie', skills: [] },
  damage: NO_DAMAGE,
  spent: { money: 0, experience: 0 },
};

function fitted(rule: DiceRule, before: CarSpec, part: PartId, stages: number): CarSpec {
  const { improves, special } = PARTS[part];
  const car = special && stages > 0 ? { ...before, special } : before;
  if (improves === 'topGear') return { ...car, topGear: car.topGear + stages };
  if (!rule.rollLow) return { ...car, [improves]: car[improves] - stages };
  return { ...car, d10: { ...car.d10, [improves]: statFaces(rule, car, improves) + stages } };
}

export const teamMachine = (rule: DiceRule, { parts, driver, damage }: Team): Machine => ({
  car: PART_IDS.reduce((car, part) => fitted(rule, car, part, parts[part] ?? 0), CARS.sedan),
  driver,
  damage,
});

/** A wreck is repaired for free, but only just enough to start the next race. */
export function repairedIfWrecked(damage: Damage): Damage {
  if (!isWreck(damage)) return damage;
  const worst = TOKENS.reduce((a, b) => (damage[b] > damage[a] ? b : a));
  return repairedIfWrecked({ ...damage, [worst]: damage[worst] - 1 });
}

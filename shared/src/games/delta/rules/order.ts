import type { Dice } from '../../../dice/dice';
import type { DeltaEvent, DeltaRace } from '../state';
import { DRIVER_TARGETS } from '../tables/cars';
import { diceRule, statFaces } from './dice';

export const canMove = ({ cars }: DeltaRace, car: number, phase: number): boolean =>
  cars[car]!.status === 'running' && cars[car]!.gear >= phase;

/** The cars that still have a move in this sub-phase. The first holds the order. */
export const stillToMove = (race: DeltaRace): number[] => race.order.filter((car) => canMove(race, car, race.phase));

/** What breaks a tie, most telling first; higher is better. */
function tieBreakers(race: DeltaRace, car: number): number[] {
  const { car: spec, driver } = race.entrants[car]!;
  return [-DRIVER_TARGETS[driver.grade], race.cars[car]!.gear, spec.topGear, statFaces(diceRule(race), spec, 'speed')];
}

interface Entry {
  readonly car: number;
  readonly rolls: number[];
  /** The first roll, the merits, and then any re-rolls. */
  readonly rank: number[];
}

function compare(a: Entry, b: Entry): number {
  const index = a.rank.findIndex((value, i) => value !== b.rank[i]);
  return index < 0 ? 0 : b.rank[index]! - a.rank[index]!;
}

export function rollOrder(race: DeltaRace, cars: readonly number[], dice: Dice): DeltaEvent {
  if (cars.length === 1) return { type: 'phase', order: cars, rolls: [[]] };
  const entries = cars.map((car): Entry => {
    const face = dice.roll(6);
    return { car, rolls: [face], rank: [face, ...tieBreakers(race, car)] };
  });
  const stillTied = (among: Entry[]): Entry[] => among.filter((a) => among.some((b) => a !== b && compare(a, b) === 0));
  for (let tied = stillTied(entries); tied.length > 0; tied = stillTied(tied)) {
    for (const entry of tied) {
      const face = dice.roll(6);
      entry.rolls.push(face);
      entry.rank.push(face);
    }
  }
  entries.sort(compare);
  return { type: 'phase', order: entries.map(({ car }) => car), rolls: entries.map(({ rolls }) => rolls) };
}

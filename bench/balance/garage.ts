import type { Dice } from '@hairpin/shared/dice/dice';
import { SeededDice } from '@hairpin/shared/dice/seeded';
import { winner } from '@hairpin/shared/engine/standings';
import {
  CAR_MODELS,
  CARS,
  type CarSpec,
  type Machine,
  STATS,
  stockMachine,
} from '@hairpin/shared/games/delta/tables/cars';
import { balanced } from '@hairpin/shared/garage/balance';
import { BUDGET, type Build, priceOf, SPECIALS, TARGETS, TOP_GEARS } from '@hairpin/shared/garage/build';
import { percent } from '../figures';
import { inPercent, type Lap, savingsIn } from './fit';
import { anyOf, lapsOf, type Run, race, trackFor } from './races';

const anyCar = (dice: Dice): Omit<Build, 'paint'> => ({
  ...CARS.m3,
  speed: anyOf(TARGETS, dice),
  accel: anyOf(TARGETS, dice),
  handling: anyOf(TARGETS, dice),
  brake: anyOf(TARGETS, dice),
  topGear: anyOf(TOP_GEARS, dice),
  special: anyOf([undefined, ...SPECIALS], dice),
});

const driven = (car: CarSpec): Machine => ({ ...stockMachine(), car });

/** What each thing in the garage saves, from races between random cars. */
export function prices({ count, options, seed }: Run): void {
  const dice = new SeededDice(seed);
  const laps = Array.from({ length: count }, (_, n): Lap[] => {
    const cars = Array.from({ length: 4 }, () => anyCar(dice));
    const track = trackFor(n);
    const factors = cars.map(({ topGear, speed, accel, handling, brake, special = 'none' }) => ({
      topGear,
      speed,
      accel,
      handling,
      brake,
      special,
    }));
    return lapsOf(race(cars.map(driven), track, options, `${seed}:${n}`), track, factors);
  });
  const saving = savingsIn(laps.flat());
  console.table({
    ...Object.fromEntries([5, 6].map((gear) => [`top gear 4 to ${gear}`, inPercent(saving('topGear', 4, gear))])),
    ...Object.fromEntries(STATS.map((stat) => [`${stat} 5+ to 2+`, inPercent(saving(stat, 5, 2))])),
    ...Object.fromEntries(SPECIALS.map((special) => [special, inPercent(saving('special', 'none', special))])),
  });
}

/** Each kind's share of wins in the fields of four that `draw` deals it into. */
function winShares({ count, options, seed }: Run, draw: (dice: Dice) => [kind: string, Machine][]): void {
  const dice = new SeededDice(seed);
  const tally = new Map<string, { races: number; wins: number }>();
  for (let n = 0; n < count; n++) {
    const four = draw(dice);
    const machines = four.map(([, machine]) => machine);
    const first = winner(race(machines, trackFor(n), options, `${seed}:${n}`).race);
    four.forEach(([kind], car) => {
      const { races, wins } = tally.get(kind) ?? { races: 0, wins: 0 };
      tally.set(kind, { races: races + 1, wins: wins + Number(car === first) });
    });
  }
  const rows = [...tally].sort().map(([kind, { races, wins }]) => [kind, { races, 'wins %': percent(wins / races) }]);
  console.table(Object.fromEntries(rows));
}

/** Four different stock cars, balanced. */
export const field = (run: Run): void =>
  winShares(run, (dice) => {
    const left = [...CAR_MODELS];
    while (left.length > 4) left.splice(dice.roll(left.length) - 1, 1);
    return left.map((model) => [model, balanced(model)]);
  });

/** The default car against three random ones that spend the whole budget. */
export const builds = (run: Run): void =>
  winShares(run, (dice) => {
    const custom = (): [string, Machine] => {
      let car = anyCar(dice);
      while (priceOf(car) !== BUDGET) car = anyCar(dice);
      return [`top gear ${car.topGear}, handling ${car.handling}+`, driven(car)];
    };
    return [['M3', stockMachine()], custom(), custom(), custom()];
  });

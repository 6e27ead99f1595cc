import type { DeltaRace } from '@hairpin/shared/games/delta/state';
import type { Point } from '@hairpin/shared/geometry/point';
import { memo } from '@hairpin/shared/memo';
import { MODELS } from '../cars/models';
import { between, scatter } from '../scene/motion';
import type { Figure } from '../scene/scene';
import { puff, SOOT } from './effects';
import { dieSpots, onCar, type Stance, stanceOf } from './poses';
import { damageArt, gearDie, roundel, shadow, toyCar } from './toys';

/** How one car differs, for the moment, from where the race has it. */
export interface Toy extends Stance {
  /** From 0 on the mat to 1 high in the air. */
  readonly lift?: number;
  readonly alpha?: number;
}

const spotsOf: (race: DeltaRace) => Point[] = memo(dieSpots);

function carFigures(race: DeltaRace, car: number, toy: Toy): Figure[] {
  const { at, angle, lift = 0, alpha = 1 } = toy;
  const entrant = race.entrants[car]!;
  const { model } = entrant.car;
  const { damage } = race.cars[car]!;
  const size = 1 + lift * 0.5;
  // From afar, cars and their numbers are drawn over size so that they can still be told apart.
  const body = { at, angle, size, alpha, leastScale: 0.25 };
  const figures: Figure[] = [{ ...body, art: toyCar(entrant) }];
  if (damage.wheel + damage.engine + damage.crew > 0) figures.push({ ...body, art: damageArt(model, damage) });
  const numberAt = onCar(toy, [MODELS[model].numberAt * size, 0]);
  figures.push({ art: roundel(entrant.number), at: numberAt, size, alpha, leastScale: 0.75 });
  for (let n = 0; n < 2 * damage.engine; n++) {
    figures.push({
      art: puff(SOOT),
      at: onCar(toy, [28 - n * 9, -8 - n * 8]),
      size: 0.5 + n * 0.17,
      alpha: 0.45 * alpha,
    });
  }
  return figures;
}

/** The cars with their shadows and gear dice, `t` of the way from one state of the race to the next. */
export function field(before: DeltaRace, after = before, t = 0, toys: ReadonlyMap<number, Toy> = new Map()): Figure[] {
  const now = t < 0.5 ? before : after;
  const shadows: Figure[] = [];
  const cars: Figure[] = [];
  const dice: Figure[] = [];
  before.cars.forEach((state, car) => {
    if (now.slots.length === 0 || (state.status !== 'running' && !toys.has(car))) return;
    const toy: Toy = toys.get(car) ?? stanceOf(state);
    const { at, angle, lift = 0, alpha = 1 } = toy;
    const { colour, car: spec } = before.entrants[car]!;
    const { gear } = now.cars[car]!;
    const tumble = state.gear === after.cars[car]!.gear ? 0 : Math.sin(t * Math.PI);
    shadows.push({ art: shadow(spec.model), at: [at[0] + 2.5 + lift * 18, at[1] + 4.5 + lift * 30], angle, alpha });
    cars.push(...carFigures(now, car, toy));
    dice.push({
      art: gearDie(colour, gear),
      at: onCar(toy, between(spotsOf(before)[car]!, spotsOf(after)[car]!, t)),
      angle: (scatter(car, gear) - 0.5) * 0.5 + tumble * 2,
      size: 1 + tumble * 0.6,
      alpha,
    });
  });
  return [...shadows, ...dice, ...cars];
}

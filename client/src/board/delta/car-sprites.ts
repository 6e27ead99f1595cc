import type { DeltaRace } from '@hairpin/shared/games/delta/state';
import type { Point } from '@hairpin/shared/geometry/point';
import { memo } from '@hairpin/shared/memo';
import { CAR_SHAPES } from '../cars/models';
import { between, noise } from '../scene/motion';
import type { BoardSprite } from '../scene/scene';
import { carArt, damageArt, gearDie, roundel, shadow } from './car-art';
import { puff, SOOT } from './effects';
import { dieSpots, onCar, type Placement, placementOf } from './placement';

/** How one car differs, for the moment, from where the race has it. */
export interface CarOverride extends Placement {
  /** From 0 on the ground to 1 high in the air. */
  readonly lift?: number;
  readonly alpha?: number;
}

const spotsOf: (race: DeltaRace) => Point[] = memo(dieSpots);

function spritesOfCar(race: DeltaRace, car: number, override: CarOverride): BoardSprite[] {
  const { at, angle, lift = 0, alpha = 1 } = override;
  const entrant = race.entrants[car]!;
  const { model } = entrant.car;
  const { damage } = race.cars[car]!;
  const size = 1 + lift * 0.5;
  // From afar, cars and their numbers are drawn over size so that they can still be told apart.
  const body = { at, angle, size, alpha, minScale: 0.25 };
  const sprites: BoardSprite[] = [{ ...body, art: carArt(entrant) }];
  if (damage.wheel + damage.engine + damage.crew > 0) sprites.push({ ...body, art: damageArt(model, damage) });
  const numberAt = onCar(override, [CAR_SHAPES[model].numberAt * size, 0]);
  sprites.push({ art: roundel(entrant.number), at: numberAt, size, alpha, minScale: 0.75 });
  for (let n = 0; n < 2 * damage.engine; n++) {
    sprites.push({
      art: puff(SOOT),
      at: onCar(override, [28 - n * 9, -8 - n * 8]),
      size: 0.5 + n * 0.17,
      alpha: 0.45 * alpha,
    });
  }
  return sprites;
}

/** The cars with their shadows and gear dice, `t` of the way from one state of the race to the next. */
export function carSprites(
  before: DeltaRace,
  after = before,
  t = 0,
  overrides: ReadonlyMap<number, CarOverride> = new Map(),
): BoardSprite[] {
  const now = t < 0.5 ? before : after;
  const shadows: BoardSprite[] = [];
  const cars: BoardSprite[] = [];
  const dice: BoardSprite[] = [];
  before.cars.forEach((state, car) => {
    if (now.slots.length === 0 || (state.status !== 'running' && !overrides.has(car))) return;
    const override: CarOverride = overrides.get(car) ?? placementOf(state);
    const { at, angle, lift = 0, alpha = 1 } = override;
    const { colour, car: spec } = before.entrants[car]!;
    const { gear } = now.cars[car]!;
    const tumble = state.gear === after.cars[car]!.gear ? 0 : Math.sin(t * Math.PI);
    shadows.push({ art: shadow(spec.model), at: [at[0] + 2.5 + lift * 18, at[1] + 4.5 + lift * 30], angle, alpha });
    cars.push(...spritesOfCar(now, car, override));
    dice.push({
      art: gearDie(colour, gear),
      at: onCar(override, between(spotsOf(before)[car]!, spotsOf(after)[car]!, t)),
      angle: (noise(car, gear) - 0.5) * 0.5 + tumble * 2,
      size: 1 + tumble * 0.6,
      alpha,
    });
  });
  return [...shadows, ...dice, ...cars];
}

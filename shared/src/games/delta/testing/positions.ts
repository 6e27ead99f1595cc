import type { Dice } from '../../../dice/dice';
import { GAME_OPTIONS, type RuleOption } from '../../../engine/setup';
import type { Heading, Point } from '../../../geometry/point';
import { strip } from '../../../track/testing/tracks';
import { isFree } from '../placement/places';
import { bodyOf } from '../placement/shapes';
import { isWreck } from '../rules/damage';
import type { BonusId, DeltaRace, PendingOffer } from '../state';
import { CAR_MODELS, CARS, DRIVER_GRADES } from '../tables/cars';
import { SKILL_IDS } from '../tables/skills';
import { atGearStep, laidOut, WIDE } from './layouts';

const ROADS = [
  [WIDE, 600],
  [strip(40, 3), 150],
] as const;

const BONUSES: readonly BonusId[] = ['boost', 'rev', 'drift-l', 'drift-r', 'skid-l', 'skid-r'];

type Kind = 'template' | 'gear' | PendingOffer['kind'];

interface Bounds {
  readonly xs?: readonly number[];
  readonly kinds?: readonly Kind[];
  readonly options?: readonly RuleOption[];
}

/** Car 0 at any prompt, with any options, often by the edge or the finish, and with up to so many rivals close by. */
export function anyPosition(
  botRandom: Dice,
  rivals: number,
  { xs = [500, 1750, 1850, 1900], kinds, options: fixed }: Bounds = {},
): DeltaRace {
  const upTo = (count: number) => botRandom.roll(count) - 1;
  const any = <T>(list: readonly T[]): T => list[upTo(list.length)]!;
  const some = <T>(list: readonly T[]) => list.filter(() => botRandom.roll(2) === 1);
  const anyHeading = () => upTo(8) as Heading;
  const options = fixed ?? some(GAME_OPTIONS.delta);
  const [track, width] = any(ROADS);
  const anyCar = (at: Point, heading: Heading) => {
    const model = any(CAR_MODELS);
    const damage = { wheel: upTo(3), engine: upTo(2), crew: upTo(3) };
    return {
      at,
      heading,
      model,
      gear: botRandom.roll(CARS[model].topGear),
      grade: any(DRIVER_GRADES),
      skills: some(SKILL_IDS),
      handicap: any([0, 0, -1, 1]),
      tuned: botRandom.roll(4) === 1 ? { d10: { handling: 4 + upTo(6) } } : {},
      damage: options.includes('damage') && botRandom.roll(2) === 1 && !isWreck(damage) ? damage : {},
    };
  };
  const [x, y] = [any(xs) + upTo(95), 5 + upTo(Math.min(width - 10, 250))];
  const cars = [anyCar([x, y], any([0, 0, 0, 1, 7, anyHeading()]))];
  const kind = any<Kind>(kinds ?? ['template', 'template', 'template', 'template', 'bonus', 'gear', 'pivot']);
  if (kind === 'gear') return atGearStep(cars, { options, track });
  for (let tries = 0; tries < 200 && cars.length <= rivals; tries++) {
    const rival = anyCar([x - 40 + upTo(220), y - 80 + upTo(160)], anyHeading());
    const onRoad = rival.at[0] < 2000 && rival.at[1] > 0 && rival.at[1] < width;
    if (onRoad && isFree(rival, cars.map(bodyOf))) cars.push(rival);
  }
  const offers: PendingOffer[] = kind === 'template' ? [] : [{ kind, car: 0, bonuses: BONUSES }];
  return laidOut(cars, { options, track, offers });
}

export { choicesIn } from './layouts';

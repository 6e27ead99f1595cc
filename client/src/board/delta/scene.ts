import type { DeltaRace } from '@hairpin/shared/games/delta/state';
import { SQUARE } from '@hairpin/shared/geometry/point';
import { roadAhead } from '../art/route';
import { boundingBox } from '../scene/box';
import { clamp } from '../scene/motion';
import type { GameScene } from '../scene/scene';
import { animateDelta, driveMotion, turnMotion } from './animations';
import { carSprites } from './car-sprites';
import { deltaChoices, SQUARES_A_MOVE } from './choices';
import { debris, skidMarks, wake } from './effects';
import { onCar, placementOf } from './placement';
import { tabletop, tabletopColours } from './tabletop';
import { wreckMarks } from './wreck';

/** Round the car and the tokens of its templates. */
const FAN = [
  [-60, 0],
  [215, 0],
  [178, 98],
  [178, -98],
  [80, 138],
  [80, -138],
] as const;

export const deltaScene: GameScene<DeltaRace> = {
  unit: 1,
  backdrop: (dark) => tabletopColours({ dark }).wood,
  ground: tabletop,
  sprites: (race) => carSprites(race),
  animate: animateDelta,
  choices: deltaChoices,

  marks(race, event) {
    switch (event.type) {
      case 'drove': {
        const motion = driveMotion(race, event);
        const squeals = event.template === 'brake' || event.stop === 'edge' || (event.test && event.side !== 0);
        return [wake(motion, race.entrants[event.car]!.colour), ...(squeals ? [skidMarks(motion, 0.22)] : [])];
      }
      case 'spun':
        return [skidMarks(turnMotion(race, event), 0.3, event.test.result === 'success')];
      case 'turned':
        return event.how === 'pivot' ? [] : [skidMarks(turnMotion(race, event), 0.35, true)];
      case 'rammed':
        return [debris(race.cars[event.struck]!.at, race.entrants[event.struck]!.colour, false)];
      case 'wrecked':
        return wreckMarks(race, event.car);
      default:
        return [];
    }
  },

  cameraTarget(race, index) {
    const car = race.cars[index]!;
    const placement = placementOf(race.slots.length > 0 ? car : race.track.grid[0]!);
    // A gear is chosen for the whole turn, so the camera draws back to show how far one gear more would go.
    const gearing = race.turn > 0 && !race.geared && car.gear > 0;
    const squares = gearing ? Math.round((car.gear + 1) * SQUARES_A_MOVE) + 2 : clamp(car.gear * 3, 8, 14);
    const ahead = roadAhead(race.track, placement.at, placement.angle, squares).map(({ at }) => at);
    return {
      required: gearing
        ? boundingBox([placement.at, ...ahead], 1.5 * SQUARE)
        : boundingBox(
            FAN.map((point) => onCar(placement, point)),
            24,
          ),
      preferred: boundingBox(ahead, (gearing ? 1.5 : 3) * SQUARE),
      minScale: 0.95,
      maxScale: 1.25,
    };
  },
};

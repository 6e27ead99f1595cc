import type { DeltaRace } from '@hairpin/shared/games/delta/state';
import { SQUARE } from '@hairpin/shared/geometry/point';
import { roadAhead } from '../art/route';
import { boxRound } from '../scene/box';
import { clamp } from '../scene/motion';
import type { Scene } from '../scene/scene';
import { deltaAct, driveOf, turnOf } from './acts';
import { deltaChoices, SQUARES_A_MOVE } from './choices';
import { debris, skidMarks, wake } from './effects';
import { field } from './field';
import { onCar, stanceOf } from './poses';
import { matOnTable, tableColours } from './table';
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

export const deltaScene: Scene<DeltaRace> = {
  unit: 1,
  backdrop: (dark) => tableColours({ dark }).wood,
  ground: matOnTable,
  figures: (race) => field(race),
  act: deltaAct,
  choices: deltaChoices,

  marks(race, event) {
    switch (event.type) {
      case 'drove': {
        const motion = driveOf(race, event);
        const squeals = event.template === 'brake' || event.stop === 'edge' || (event.test && event.side !== 0);
        return [wake(motion, race.entrants[event.car]!.colour), ...(squeals ? [skidMarks(motion, 0.22)] : [])];
      }
      case 'spun':
        return [skidMarks(turnOf(race, event), 0.3, event.test.result === 'success')];
      case 'turned':
        return event.how === 'pivot' ? [] : [skidMarks(turnOf(race, event), 0.35, true)];
      case 'rammed':
        return [debris(race.cars[event.struck]!.at, race.entrants[event.struck]!.colour, false)];
      case 'wrecked':
        return wreckMarks(race, event.car);
      default:
        return [];
    }
  },

  focus(race, index) {
    const car = race.cars[index]!;
    const stance = stanceOf(race.slots.length > 0 ? car : race.track.grid[0]!);
    // A gear is chosen for the whole turn, so the camera draws back to show how far one gear more would go.
    const gearing = race.turn > 0 && !race.geared && car.gear > 0;
    const squares = gearing ? Math.round((car.gear + 1) * SQUARES_A_MOVE) + 2 : clamp(car.gear * 3, 8, 14);
    const ahead = roadAhead(race.track, stance.at, stance.angle, squares).map(({ at }) => at);
    return {
      must: gearing
        ? boxRound([stance.at, ...ahead], 1.5 * SQUARE)
        : boxRound(
            FAN.map((point) => onCar(stance, point)),
            24,
          ),
      wish: boxRound(ahead, (gearing ? 1.5 : 3) * SQUARE),
      leastScale: 0.95,
      mostScale: 1.25,
    };
  },
};

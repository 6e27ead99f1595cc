import type { Setup } from '../engine/setup';
import { diceRule } from '../games/delta/rules/dice';
import type { Side, TemplateId } from '../games/delta/tables/templates';
import type { Race } from '../games/types';
import type { Heading } from '../geometry/point';
import { carText } from '../text/en/games/cars';
import { moveText } from '../text/en/games/moves';

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'] as const;

/** North is the top of the board. */
export const headingInWords = (heading: Heading): string => moveText(`heading.${COMPASS[heading]!}`);

/** The side that a turn is to, as a key for messages. */
export const sideOf = (turn: number): 'left' | 'right' => (turn < 0 ? 'left' : 'right');

export function templateInWords(id: TemplateId, side: Side): string {
  const template = moveText(`template.${id}`);
  return side === 0 ? template : moveText(sideOf(side), { template });
}

/** "4+" on a d6, "≤5" on a d10. */
export const needInWords = (race: Pick<Setup, 'options'>, need: number): string =>
  carText(diceRule(race).rollLow ? 'need.atMost' : 'need.atLeast', { need });

export const nameOf = (race: Pick<Race, 'entrants'>, car: number): string => race.entrants[car]!.name;

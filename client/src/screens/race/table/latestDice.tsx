import type { RaceLog } from '@hairpin/shared/games/log';
import type { VNode } from 'preact';
import { faceOf } from '../faces';

/** A roll stays on the table for this many steps, so that a quick bonus does not sweep it away unread. */
const STAYS = 3;

export function latestDice(log: RaceLog, upTo: number): VNode | undefined {
  for (let step = upTo - 1; step >= Math.max(0, upTo - STAYS); step--) {
    const dice = faceOf(log.race).dice?.(log.races[step]!, log.steps[step]!);
    if (dice) {
      // The log says the same in words.
      return (
        <div class="race-dice" key={step} aria-hidden="true">
          {dice}
        </div>
      );
    }
  }
  return undefined;
}

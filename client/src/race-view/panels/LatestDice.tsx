import type { RaceLog } from '@hairpin/shared/games/log';
import type { RaceEvent } from '@hairpin/shared/games/types';
import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { presenterOf } from '../games/presenters';

/** How far the board has got: whole steps, and the event of the next step that it is showing. */
export interface BoardProgress {
  readonly steps: number;
  readonly event?: RaceEvent;
}

/** A roll stays up for this many steps, so that it can still be read after a quick bonus move. */
const STEPS_SHOWN = 3;

/** Dice appear only when the animation reaches their event, so they do not reveal an outcome early. */
export function LatestDice({
  log,
  progress,
}: {
  readonly log: RaceLog;
  readonly progress: ReadonlySignal<BoardProgress>;
}): VNode | null {
  const { steps, event } = progress.value;
  const latest = Math.min(event ? steps : steps - 1, log.steps.length - 1);
  for (let step = latest; step > Math.max(-1, latest - STEPS_SHOWN); step--) {
    const events = log.steps[step]!;
    const seen = event && step === steps ? events.slice(0, events.indexOf(event) + 1) : events;
    const dice = presenterOf(log.race).dice?.(log.races[step]!, seen);
    if (dice) {
      // The log says the same in words.
      return (
        <div class="race-dice" key={step} aria-hidden="true">
          {dice}
        </div>
      );
    }
  }
  return null;
}

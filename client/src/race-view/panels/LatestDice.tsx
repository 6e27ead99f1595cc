import type { RaceLog } from '@hairpin/shared/games/log';
import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { presenterOf } from '../games/presenters';
import type { BoardProgress } from './cue';

/** A roll stays on the table for this many steps, so that a quick bonus does not sweep it away unread. */
const STEPS_SHOWN = 3;

/** The dice land as the board reaches them, so they give nothing away. */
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

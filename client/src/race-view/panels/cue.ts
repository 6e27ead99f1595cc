import type { RaceEvent } from '@hairpin/shared/games/types';

/** How far the board has got: whole steps, and the event of the next step that it is showing. */
export interface BoardProgress {
  readonly steps: number;
  readonly event?: RaceEvent;
}

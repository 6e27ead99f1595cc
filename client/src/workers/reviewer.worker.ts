import { RaceLog } from '@hairpin/shared/games/log';
import type { RaceEvent, RaceSetup } from '@hairpin/shared/games/types';
import { reviewVector, type VectorReview } from '@hairpin/shared/review/vector';
import type { Track } from '@hairpin/shared/track/track';
import { expose } from 'comlink';

let log: RaceLog;

// The race is handed over once, so that what is worked out about its track serves every driver.
const api = {
  open(setup: RaceSetup, track: Track, steps: readonly (readonly RaceEvent[])[]): void {
    log = new RaceLog(setup, track, steps);
  },
  review: (car: number): VectorReview => reviewVector(log, car),
};
export type Reviewer = typeof api;
expose(api);

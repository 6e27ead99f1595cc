import type { Track } from '../track/track';
import { apply, openRace } from './play';
import type { Race, RaceEvent, RaceSetup } from './types';

/** The public record of a race. Live play, spectating and replays are all this one fold. It only grows. */
export class RaceLog {
  /** The events of each step. */
  readonly steps: (readonly RaceEvent[])[] = [];
  /** `races[n]` is the race after `n` steps. */
  readonly races: Race[];

  constructor(setup: RaceSetup, track: Track, steps: readonly (readonly RaceEvent[])[] = []) {
    this.races = [openRace(setup, track)];
    for (const events of steps) this.add(events);
  }

  get race(): Race {
    return this.races[this.steps.length]!;
  }

  add(events: readonly RaceEvent[]): void {
    this.races.push(events.reduce(apply, this.race));
    this.steps.push(events);
  }
}

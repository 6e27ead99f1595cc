import { hashText } from '../dice/seeded';
import type { RaceEvent, RaceSetup } from '../games/types';
import type { Track } from '../track/track';

const sortKeys = (_: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** A hash of all that a page is shown of a race. Keys are sorted, so it is the same however the JSON was written. */
export const logHashOf = (setup: RaceSetup, track: Track, steps: readonly (readonly RaceEvent[])[]): string =>
  hashText(JSON.stringify([setup, track, steps], sortKeys));

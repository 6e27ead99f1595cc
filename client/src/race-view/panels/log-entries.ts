import { tell } from '@hairpin/shared/commentary/race-log';
import type { RaceLog } from '@hairpin/shared/games/log';
import { apply } from '@hairpin/shared/games/play';
import type { RaceEvent } from '@hairpin/shared/games/types';
import { memo } from '@hairpin/shared/memo';

export interface LogEntry {
  readonly text: string;
  readonly about: RaceEvent['type'];
  readonly car: number | undefined;
}

/** `ends[n]` is how many entries the first `n` steps have. */
const cacheOf: (log: RaceLog) => { entries: LogEntry[]; ends: number[] } = memo(() => ({ entries: [], ends: [0] }));

/** The log's entries for the first steps of a race. Each step is put into words only once. */
export function logEntries(log: RaceLog, upTo: number): LogEntry[] {
  const { entries, ends } = cacheOf(log);
  for (let step = ends.length - 1; step < upTo; step++) {
    let race = log.races[step]!;
    for (const event of log.steps[step]!) {
      const text = tell(race, event);
      if (text) entries.push({ text, about: event.type, car: 'car' in event ? event.car : undefined });
      race = apply(race, event);
    }
    ends.push(entries.length);
  }
  return entries.slice(0, ends[upTo]);
}

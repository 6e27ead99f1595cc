import type { Step } from '@hairpin/shared/games/types';
import type { PastRace } from '@hairpin/shared/protocol/api';
import type { RaceRecord } from './records';
import type { Database } from './tables';

export interface StoredRace {
  readonly record: RaceRecord;
  readonly over: boolean;
  readonly steps: readonly Step[];
  /** The dice's position after the last step. */
  readonly dice: number;
}

export async function readRace(db: Database, roomId: string, number: number): Promise<StoredRace | undefined> {
  const race = await db
    .selectFrom('races')
    .select(['doc', 'result'])
    .where('room_id', '=', roomId)
    .where('number', '=', number)
    .executeTakeFirst();
  if (!race) return undefined;
  const rows = await db
    .selectFrom('all_steps')
    .select(['n', 'intent', 'events', 'dice'])
    .where('room_id', '=', roomId)
    .where('race', '=', number)
    .orderBy('n')
    .execute();
  if (rows.at(-1)?.n !== rows.length - 1) throw new RangeError(`Race ${number} is missing a step`);
  return {
    record: JSON.parse(race.doc),
    over: race.result !== null,
    steps: rows.map(({ intent, events }) => ({ intent: JSON.parse(intent), events: JSON.parse(events) })),
    dice: rows.at(-1)!.dice,
  };
}

/** The newest first. */
export async function pastRaces(db: Database, roomId: string): Promise<PastRace[]> {
  const rows = await db
    .selectFrom('races')
    .select('result')
    .where('room_id', '=', roomId)
    .where('result', 'is not', null)
    .orderBy('number', 'desc')
    .execute();
  return rows.map(({ result }) => JSON.parse(result!));
}

/** A bit for each car that has a prompt. */
export async function waitingCars(db: Database, roomId: string, race: number): Promise<number> {
  const last = await db
    .selectFrom('all_steps')
    // With `n` among the columns, SQLite reads the view from its end, and sorts nothing that is filed.
    .select(['n', 'waiting'])
    .where('room_id', '=', roomId)
    .where('race', '=', race)
    .orderBy('n', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.waiting ?? 0;
}

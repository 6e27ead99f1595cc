import type { Step } from '@hairpin/shared/games/types';
import type { PastRace } from '@hairpin/shared/protocol/api';
import type { RaceRecord } from '../schema/records';
import type { Database, Tables } from '../schema/tables';
import { CorruptDataError, parseStored } from './corruption';

export interface StoredRace {
  readonly record: RaceRecord;
  readonly over: boolean;
  readonly steps: readonly Step[];
  /** The dice's position after the last step. */
  readonly dice: number;
}

const readRow = (
  db: Database,
  roomId: string,
  number: number,
): Promise<Pick<Tables['races'], 'doc' | 'result'> | undefined> =>
  db
    .selectFrom('races')
    .select(['doc', 'result'])
    .where('room_id', '=', roomId)
    .where('number', '=', number)
    .executeTakeFirst();

export async function readRace(db: Database, roomId: string, number: number): Promise<StoredRace | undefined> {
  const race = await readRow(db, roomId, number);
  if (!race) return undefined;
  const rows = await db
    .selectFrom('all_steps')
    .select(['n', 'intent', 'events', 'dice'])
    .where('room_id', '=', roomId)
    .where('race', '=', number)
    .orderBy('n')
    .execute();
  if (rows.at(-1)?.n !== rows.length - 1) throw new CorruptDataError(`Race ${number} is missing a step`);
  return {
    record: parseStored(race.doc),
    over: race.result !== null,
    steps: rows.map(({ intent, events }) => ({ intent: parseStored(intent), events: parseStored(events) })),
    dice: rows.at(-1)!.dice,
  };
}

/** Nothing unless the race is over. */
export async function finishedRace(db: Database, roomId: string, number: number): Promise<RaceRecord | undefined> {
  const race = await readRow(db, roomId, number);
  return race?.result ? parseStored(race.doc) : undefined;
}

/** The newest first. */
export async function pastRaces(db: Database, roomId: string): Promise<{ record: RaceRecord; result: PastRace }[]> {
  const rows = await db
    .selectFrom('races')
    .select(['doc', 'result'])
    .where('room_id', '=', roomId)
    .where('result', 'is not', null)
    .orderBy('number', 'desc')
    .execute();
  return rows.map(({ doc, result }) => ({ record: parseStored(doc), result: parseStored(result!) }));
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

import { digest, token } from '../../crypto/secrets';
import type { RoomRecord } from '../schema/records';
import type { Database } from '../schema/tables';
import { readRoomDoc, writeChange } from './rooms';

const DAY = 24 * 60 * 60 * 1000;
const MOST_LISTED = 200;
const BATCH = 50;

export interface RoomLine {
  readonly id: string;
  readonly usedAt: string;
  readonly status: string;
  readonly names: readonly string[];
}

function describe(doc: string): Pick<RoomLine, 'status' | 'names'> {
  try {
    const { status, seats }: RoomRecord = JSON.parse(doc);
    return { status, names: seats.map(({ name }) => name) };
  } catch {
    return { status: 'damaged', names: [] };
  }
}

export async function recentRooms(db: Database): Promise<RoomLine[]> {
  const rows = await db
    .selectFrom('rooms')
    .select(['id', 'used_at', 'doc'])
    .orderBy('used_at', 'desc')
    .limit(MOST_LISTED)
    .execute();
  return rows.map(({ id, used_at, doc }) => ({ id, usedAt: new Date(used_at).toISOString(), ...describe(doc) }));
}

/** A page address that makes one browser the host. It needs no lease, since the room reads passes only when one is shown. */
export async function recoveryPath(db: Database, id: string): Promise<string> {
  const doc = await readRoomDoc(db, id);
  if (!doc) throw new Error(`There is no room ${id}. "hairpin rooms" lists them.`);
  const pass = token();
  await writeChange(db, id, { pass: { hash: digest(pass), seat: '', owner: '', expiresAt: Date.now() + DAY } });
  return `r/${(JSON.parse(doc) as RoomRecord).playLink}#pass=${pass}`;
}

type Candidate = { readonly id: string; readonly liveId: string | null };

/** Deletes rooms that have lain unused, sparing any that `live` says people are in. Returns how many. */
export async function expireRooms(
  db: Database,
  { lobbyDays, keepDays }: { readonly lobbyDays: number; readonly keepDays?: number },
  live: (rooms: Candidate[]) => Promise<Candidate[]>,
): Promise<number> {
  const before = (days: number | undefined): number => (days === undefined ? -1 : Date.now() - days * DAY);
  const unused = db
    .selectFrom('rooms')
    .select('id')
    .where(({ eb, or, and }) =>
      or([and([eb('races', '=', 0), eb('used_at', '<', before(lobbyDays))]), eb('used_at', '<', before(keepDays))]),
    );
  const candidates = await unused.select('live_id as liveId').execute();
  const spared = new Set(await live(candidates));
  const ids = candidates.filter((room) => !spared.has(room)).map(({ id }) => id);
  for (let i = 0; i < ids.length; i += BATCH) {
    // Asked again, since somebody may have opened the room meanwhile.
    await db
      .deleteFrom('rooms')
      .where('id', 'in', unused.where('id', 'in', ids.slice(i, i + BATCH)))
      .execute();
    // Moves go on between batches.
    await new Promise(setImmediate);
  }
  await db.deleteFrom('passes').where('expires_at', '<', Date.now()).execute();
  return ids.length;
}

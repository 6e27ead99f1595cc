import type { Change, Lease, Member, Pass, RoomRecord } from '../schema/records';
import type { Database, Tables } from '../schema/tables';
import { writeChat } from './chat';
import { parseStored } from './corruption';
import { deletePlans, writePlans } from './plans';

function columns(room: RoomRecord): Pick<Tables['rooms'], 'doc' | 'listed' | 'races' | 'used_at'> {
  const { listed, spectators, locked } = room.settings;
  return {
    doc: JSON.stringify(room),
    listed: Number(listed && spectators && !locked && !room.passwordHash),
    races: room.race,
    used_at: Date.now(),
  };
}

/** Writes all of a change but its step, which goes in one statement with other rooms' steps. */
export async function writeChange(db: Database, room_id: string, change: Omit<Change, 'step'>): Promise<void> {
  const { room, members, forget, race, plans, chat, result, pass, usedPass } = change;
  if (room) await db.updateTable('rooms').set(columns(room)).where('id', '=', room_id).execute();
  if (room && change.newLinks) {
    const links = [
      { link: room.playLink, room_id, kind: 'play' },
      { link: room.watchLink, room_id, kind: 'watch' },
    ] as const;
    await db.insertInto('links').values(links).execute();
    await db.deleteFrom('passes').where('room_id', '=', room_id).execute();
  }
  if (members?.length) {
    await db
      .insertInto('members')
      .values(members.map((member) => ({ room_id, id: member.id, doc: JSON.stringify(member) })))
      .onConflict((clash) => clash.columns(['room_id', 'id']).doUpdateSet((row) => ({ doc: row.ref('excluded.doc') })))
      .execute();
  }
  if (forget?.length) await db.deleteFrom('members').where('room_id', '=', room_id).where('id', 'in', forget).execute();
  if (race) {
    const row = { room_id, number: race.number, track_id: race.trackId, doc: JSON.stringify(race), result: null };
    await db.insertInto('races').values(row).execute();
  }
  if (plans?.length) await writePlans(db, room_id, plans);
  if (chat) await writeChat(db, room_id, chat);
  if (result) {
    await deletePlans(db, room_id, result.race);
    await db
      .updateTable('races')
      .set({ result: JSON.stringify(result) })
      .where('room_id', '=', room_id)
      .where('number', '=', result.race)
      .execute();
  }
  if (pass) {
    const { hash, seat, owner, expiresAt } = pass;
    // A new pass for a seat withdraws the old one.
    await db.deleteFrom('passes').where('room_id', '=', room_id).where('seat', '=', seat).execute();
    await db.insertInto('passes').values({ hash, room_id, seat, owner, expires_at: expiresAt }).execute();
  }
  if (usedPass) await db.deleteFrom('passes').where('hash', '=', usedPass).execute();
  if (change.deleted) await db.deleteFrom('rooms').where('id', '=', room_id).execute();
}

export function insertRoom(db: Database, id: string, room: RoomRecord, host: Member): Promise<void> {
  return db.transaction().execute(async (inside) => {
    await inside
      .insertInto('rooms')
      .values({ id, epoch: 0, live_id: null, ...columns(room) })
      .execute();
    await writeChange(inside, id, { room, newLinks: true, members: [host] });
  });
}

export interface FoundRoom extends Lease {
  readonly kind: Tables['links']['kind'];
  readonly liveId: string | null;
  readonly doc: string;
}

export function findRoom(db: Database, link: string): Promise<FoundRoom | undefined> {
  return db
    .selectFrom('links')
    .innerJoin('rooms', 'rooms.id', 'links.room_id')
    .select(['id', 'epoch', 'kind', 'live_id as liveId', 'doc'])
    .where('link', '=', link)
    .executeTakeFirst();
}

export async function readRoomDoc(db: Database, id: string): Promise<string | undefined> {
  return (await db.selectFrom('rooms').select('doc').where('id', '=', id).executeTakeFirst())?.doc;
}

/** Takes a room over by raising its epoch. Of several processes that saw the same epoch, one succeeds. */
export function claimRoom(db: Database, seen: Lease, liveId: string): Promise<Lease | undefined> {
  return db.transaction().execute(async (inside) => {
    const { numUpdatedRows } = await inside
      .updateTable('rooms')
      .set({ epoch: seen.epoch + 1, live_id: liveId, used_at: Date.now() })
      .where('id', '=', seen.id)
      .where('epoch', '=', seen.epoch)
      .executeTakeFirst();
    return numUpdatedRows > 0 ? { id: seen.id, epoch: seen.epoch + 1 } : undefined;
  });
}

/** Records that the room is in use, or with `liveId` null that it has left memory. False if the lease is stale. */
export async function touchRoom(db: Database, { id, epoch }: Lease, liveId?: null): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('rooms')
    .set({ used_at: Date.now(), live_id: liveId })
    .where('id', '=', id)
    .where('epoch', '=', epoch)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function readRoom(db: Database, id: string): Promise<{ room: RoomRecord; members: Member[] }> {
  const doc = await readRoomDoc(db, id);
  if (!doc) throw new Error('The room has been deleted');
  const members = await db.selectFrom('members').select('doc').where('room_id', '=', id).execute();
  return { room: parseStored(doc), members: members.map((row) => parseStored(row.doc)) };
}

export async function readMember(db: Database, roomId: string, id: string): Promise<Member | undefined> {
  const row = await db
    .selectFrom('members')
    .select('doc')
    .where('room_id', '=', roomId)
    .where('id', '=', id)
    .executeTakeFirst();
  return row && JSON.parse(row.doc);
}

export function readPass(db: Database, roomId: string, hash: string): Promise<Pass | undefined> {
  return db
    .selectFrom('passes')
    .select(['hash', 'seat', 'owner', 'expires_at as expiresAt'])
    .where('hash', '=', hash)
    .where('room_id', '=', roomId)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
}

/** The rooms whose hosts have put them on the home page, and that were in memory when last heard of. */
export async function listedRooms(db: Database, most: number): Promise<{ liveId: string | null; room: RoomRecord }[]> {
  const rows = await db
    .selectFrom('rooms')
    .select(['live_id', 'doc'])
    .where('listed', '=', 1)
    .where('live_id', 'is not', null)
    .orderBy('used_at', 'desc')
    .limit(most)
    .execute();
  return rows.map(({ live_id, doc }) => ({ liveId: live_id, room: JSON.parse(doc) }));
}

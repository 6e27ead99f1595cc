import { type Refusal, refuse } from '@hairpin/shared/refusal';
import type { Change } from '../store/records';
import { readPass } from '../store/rooms';
import type { Connection } from './company';
import { redeem, shutOut, turnAway, type Visitor, welcome } from './door';
import { isSeated } from './seats';
import type { Table } from './table';

/** Past twice the room's sockets, the spectator who came first and has since left is forgotten. */
function makeRoom({ members, room, company, services }: Table): string[] {
  if (members.size < 2 * services.config.limits.socketsPerRoom) return [];
  const idle = [...members.values()].find(
    ({ id, removed }) => !removed && id !== room.host && !isSeated(room, id) && company.of(id).length === 0,
  );
  return idle ? [idle.id] : [];
}

/** Lets a visitor in, or says why not. */
export async function admit(table: Table, visitor: Visitor): Promise<Refusal | undefined> {
  const { services, lease } = table;
  if (table.company.size >= services.config.limits.socketsPerRoom)
    return refuse('full', 'This room is full. Try again later.');
  // A password takes a while to check, and moves must not wait behind it.
  const before = table.room;
  const early = visitor.passHash ? undefined : await turnAway(before, table.members.get(visitor.person), visitor);
  if (early) return early;
  return table.enqueue(async () => {
    const { room } = table;
    const known = table.members.get(visitor.person);
    const checked = room.passwordHash === before.passwordHash ? { ...room, passwordHash: '' } : room;
    const change: Change | Refusal = visitor.passHash
      ? redeem(room, known, visitor, await readPass(services.db, lease.id, visitor.passHash))
      : ((await turnAway(checked, known, visitor)) ?? welcome(room, known, visitor));
    if ('ok' in change) return change;
    const refusal = shutOut(change.room ?? room, change.members?.[0] ?? known);
    if (refusal || !change.members) return refusal;
    const forget = makeRoom(table);
    await table.commit(forget.length > 0 ? { ...change, forget } : change, !change.room);
    return undefined;
  });
}

/** Whether someone's coming or going changes anything but the list of spectators. */
const matters = (table: Table, { person, watchOnly }: Connection): boolean =>
  !watchOnly && (person === table.room.host || isSeated(table.room, person) || !table.company.isPlaying(table.host));

/** Lets the host's absence be counted even while the room is out of memory. */
function noteHost(table: Table, { person, watchOnly }: Connection): void {
  if (watchOnly || person !== table.room.host) return;
  void table.enqueue(async () => {
    const { room } = table;
    const here = table.company.isPlaying(room.host);
    if (here === room.hostLeftAt > 0)
      await table.commit({ room: { ...room, hostLeftAt: here ? 0 : Date.now() } }, true);
  });
}

export function arrive(table: Table, connection: Connection): void {
  // The host may have acted between the door and the socket.
  const refusal = shutOut(table.room, table.members.get(connection.person));
  if (refusal) {
    connection.send('closed', refusal);
    connection.close();
    return;
  }
  table.company.add(connection);
  table.whispers.review([connection]);
  connection.send('chat', { lines: table.chat.recent, recent: true });
  if (matters(table, connection)) table.refresh();
  else table.wire.publishSoon();
  noteHost(table, connection);
}

export function depart(table: Table, connection: Connection): void {
  if (!table.company.delete(connection) || table.closed) return;
  if (matters(table, connection)) table.refresh();
  else table.wire.publishSoon();
  noteHost(table, connection);
}

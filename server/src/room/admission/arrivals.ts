import { type Refusal, refuse } from '@hairpin/shared/refusal';
import type { Change } from '../../store/records';
import { readPass } from '../../store/rooms';
import { withdrawClaims } from '../commands/claims';
import { isSeated, seatOfCar } from '../record/seats';
import { ownSeat } from '../record/vacated';
import type { Table } from '../room-actor';
import type { Connection } from '../state/connections';
import { UNCOUNTED } from '../state/regulars';
import { nameAfterTakeOver, takeOver } from '../state/seat-transfer';
import { checkPass, shutOut, turnAway, type Visitor, welcome } from './access';
import { guestName } from './guest-names';

/** Past twice the room's sockets, the spectator who came first and has since left is forgotten. */
function makeRoom({ members, room, company, services }: Table): string[] {
  if (members.size < 2 * services.config.limits.socketsPerRoom) return [];
  const idle = [...members.values()].find(
    ({ id, removed }) => !removed && id !== room.host && !isSeated(room, id) && company.of(id).length === 0,
  );
  return idle ? [idle.id] : [];
}

/** Uses a pass. A host's own seat brings the role with it, and a pass with no seat brings the role alone. */
async function redeem(table: Table, visitor: Visitor, hash: string): Promise<Change | Refusal> {
  const { person } = visitor;
  const known = table.members.get(person);
  const pass = checkPass(table.room, known, visitor, await readPass(table.services.db, table.lease.id, hash));
  if ('ok' in pass) return pass;
  const hosts = !pass.seat || ownSeat(table.room, table.members.get(table.room.host)!)?.id === pass.seat;
  const { room, notice } = pass.seat
    ? await takeOver(table, pass.seat, person)
    : { room: table.room, notice: undefined };
  const name = nameAfterTakeOver(room, person) ?? known?.name ?? visitor.name ?? guestName([]);
  return {
    room: hosts ? { ...room, host: person, hostLeftAt: 0 } : room,
    members: [{ id: person, name, mayPlay: true, unseen: table.members.get(pass.owner)?.unseen, notice }],
    usedPass: hash,
  };
}

/** Lets a visitor in, or says why not. */
export async function admit(table: Table, visitor: Visitor): Promise<Refusal | undefined> {
  if (table.company.size >= table.services.config.limits.socketsPerRoom) return refuse('full.room');
  // A password takes a while to check, and moves must not wait behind it.
  const before = table.room;
  const early = visitor.passHash ? undefined : await turnAway(before, table.members.get(visitor.person), visitor);
  if (early) return early;
  return table.enqueue(async () => {
    const { room } = table;
    const known = table.members.get(visitor.person);
    const checked = room.passwordHash === before.passwordHash ? { ...room, passwordHash: '' } : room;
    const change: Change | Refusal = visitor.passHash
      ? await redeem(table, visitor, visitor.passHash)
      : ((await turnAway(checked, known, visitor)) ??
        welcome(room, known, visitor, table.company.isPlaying(room.host)));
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

/** Lets the host's absence be counted even while the room is out of memory, and notes whom they have now seen. */
function noteHost(table: Table, { person, watchOnly }: Connection): void {
  if (watchOnly || person !== table.room.host) return;
  void table.enqueue(async () => {
    const { room } = table;
    const here = table.company.isPlaying(room.host);
    if (here === room.hostLeftAt > 0)
      await table.commit({ room: { ...room, hostLeftAt: here ? 0 : Date.now() } }, true);
    const seen = here ? [...table.members.values()].filter(({ unseen }) => unseen) : [];
    if (seen.length > 0) await table.commit({ members: seen.map(({ unseen: _, ...member }) => member) }, true);
  });
}

/** Tells a player what happened while they were away. */
function catchUp(table: Table, connection: Connection): void {
  const { person } = connection;
  const running = table.room.status === 'racing' ? table.turns!.running : undefined;
  if ([...(running?.unmovedSinceUpgrade ?? [])].some((car) => seatOfCar(table.room, car)?.owner === person))
    connection.send('notice', 'Hairpin has been updated, and this race goes on under its new rules.');
  if (running && table.room.uncounted) connection.send('notice', UNCOUNTED);
  void table.enqueue(async () => {
    await withdrawClaims(table, person);
    const member = table.members.get(person);
    if (!member?.notice) return;
    await table.commit({ members: [{ ...member, notice: undefined }] }, true);
    table.company.tell(person, 'notice', member.notice);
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
  connection.send('chat', table.chat.recent);
  if (!connection.watchOnly) catchUp(table, connection);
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

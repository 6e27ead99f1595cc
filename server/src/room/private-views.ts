import type { You } from '@hairpin/shared/protocol/messages';
import { raceLinkOf } from './race/race-link';
import { anySeat, seatOfCar } from './record/seats';
import type { Table } from './room-actor';
import type { Connection } from './state/connections';
import { seriesIsUnattended } from './state/regulars';

function youOf(table: Table, { person, watchOnly }: Connection, raceLink: string | undefined): Omit<You, 'now'> {
  const { room, members, turns } = table;
  const watcher = { id: person, watchLink: room.watchLink, raceLink, plans: {}, orders: {}, claims: [] };
  if (watchOnly) return watcher;
  const mine = room.seats.filter(({ owner }) => owner === person).map(({ id }) => id);
  const lost = anySeat(room, members.get(person)?.lost);
  const claims = person === room.host ? Object.entries(room.claims) : [];
  return {
    ...watcher,
    playLink: room.playLink,
    plans: Object.fromEntries(
      [...(turns?.running.plans ?? [])].filter(([car]) => seatOfCar(room, car)?.owner === person),
    ),
    orders: Object.fromEntries(Object.entries(room.orders).filter(([seat]) => mine.includes(seat))),
    claims: claims.map(([claimant, seat]) => ({
      person: claimant,
      name: members.get(claimant)?.name ?? '',
      seat,
      seatName: anySeat(room, seat)?.name ?? '',
    })),
    lostSeat: lost && { id: lost.id, owner: lost.owner, name: lost.name },
    uncounted: person === table.deputy.person && seriesIsUnattended(table) ? true : undefined,
    lastPlan: person === room.host && !room.series ? room.lastPlan : undefined,
  };
}

/** Tells each connection what only it may know, whenever that changes. */
export class Whispers {
  private readonly told = new WeakMap<Connection, string>();

  constructor(private readonly table: Table) {}

  review(connections: readonly Connection[] = this.table.company.all()): void {
    const { room, turns, lease } = this.table;
    const raceLink = turns && raceLinkOf(lease.id, room, turns.running.record);
    for (const connection of connections) {
      const you = youOf(this.table, connection, raceLink);
      const text = JSON.stringify(you);
      if (this.told.get(connection) === text) continue;
      this.told.set(connection, text);
      connection.send('you', { ...you, now: Date.now() });
    }
  }
}

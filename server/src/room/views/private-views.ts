import type { You } from '@hairpin/shared/protocol/messages';
import { raceLinkOf } from '../race/race-link';
import { seatOfCar } from '../race/situation';
import { anySeat } from '../record/seats';
import type { Connection } from '../state/connections';
import { latestRace, type RoomState } from '../state/room-state';
import { seriesIsUnattended } from '../state/unattended-series';

function privateView(state: RoomState, { person, watchOnly }: Connection, raceLink?: string): Omit<You, 'now'> {
  const { room, members } = state;
  const watcher = { id: person, watchLink: room.watchLink, raceLink, plans: {}, orders: {}, claims: [] };
  if (watchOnly) return watcher;
  const race = latestRace(state);
  const mine = room.seats.filter(({ owner }) => owner === person).map(({ id }) => id);
  const lost = anySeat(room, members.get(person)?.lost);
  const claims = person === room.host ? Object.entries(room.claims) : [];
  return {
    ...watcher,
    playLink: room.playLink,
    plans: Object.fromEntries(
      race ? [...race.plans].filter(([car]) => seatOfCar(room, race, car)?.owner === person) : [],
    ),
    orders: Object.fromEntries(Object.entries(room.orders).filter(([seat]) => mine.includes(seat))),
    claims: claims.map(([claimant, seat]) => ({
      person: claimant,
      name: members.get(claimant)?.name ?? '',
      seat,
      seatName: anySeat(room, seat)?.name ?? '',
    })),
    lostSeat: lost && { id: lost.id, owner: lost.owner, name: lost.name },
    uncounted: person === state.standIn && seriesIsUnattended(state) ? true : undefined,
    lastPlan: person === room.host && !room.series ? room.lastPlan : undefined,
  };
}

/** Tells each connection what only it may know, whenever that changes. */
export class PrivateViews {
  private readonly sent = new WeakMap<Connection, string>();

  update(state: RoomState, connections: readonly Connection[]): void {
    const race = latestRace(state);
    const raceLink = race && raceLinkOf(state.id, state.room, race.record);
    for (const connection of connections) {
      const you = privateView(state, connection, raceLink);
      const text = JSON.stringify(you);
      if (this.sent.get(connection) === text) continue;
      this.sent.set(connection, text);
      connection.send('you', { ...you, now: Date.now() });
    }
  }
}

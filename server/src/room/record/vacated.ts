import type { Seat } from '@hairpin/shared/protocol/room';
import { hasTakenPart } from '@hairpin/shared/series/series';
import type { Member, RoomRecord } from '../../store/schema/records';

/** Anyone with the invite can give up seats without end, so those with no results are limited. The rest are all kept. */
const MOST_WITHOUT_RESULTS = 64;

const hasResults = ({ series }: RoomRecord, { id, wins }: Seat): boolean =>
  wins > 0 || (series !== undefined && hasTakenPart(series, id));

/** Whether a seat has anything that a fresh one would lack: results, purchases or a custom car. */
export function hasProgress(room: RoomRecord, seat: Seat): boolean {
  const spent = room.series?.teams[seat.id]?.spent;
  return hasResults(room, seat) || Boolean(spent?.money || spent?.experience || seat.build || seat.parked);
}

/** Keeps a seat that its owner has given up. */
export function withVacated(room: RoomRecord, seat: Seat): RoomRecord {
  const vacated = [...(room.vacated ?? []), seat];
  const plain = vacated.filter((one) => !hasResults(room, one));
  const forgotten = plain.length > MOST_WITHOUT_RESULTS && (plain.find((one) => !hasProgress(room, one)) ?? plain[0]);
  return { ...room, vacated: vacated.filter((one) => one !== forgotten) };
}

const sameName = new Intl.Collator('en', { sensitivity: 'accent' }).compare;

/** The seat that a person last gave up under this name. A shared screen may have given up several. */
export const vacatedAs = (room: RoomRecord, person: string, name: string): Seat | undefined =>
  room.vacated?.findLast((seat) => seat.owner === person && sameName(seat.name, name) === 0);

/** The seat that is a person's own when they come back. */
export const vacatedBy = (room: RoomRecord, person: string, name = ''): Seat | undefined =>
  vacatedAs(room, person, name) ?? room.vacated?.find(({ owner }) => owner === person);

/** Of a browser's seats, held or not, the one that is its person's own. That is the one with their name. */
export function ownSeat(room: RoomRecord, { id, name }: Member): Seat | undefined {
  const held = room.seats.filter(({ owner }) => owner === id);
  return held.find((seat) => seat.name === name) ?? vacatedAs(room, id, name) ?? held[0];
}

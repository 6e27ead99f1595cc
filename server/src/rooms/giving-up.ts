import type { RoomRecord } from '../store/records';
import { without } from './actor';
import { passSeat, withoutSeat } from './seats';
import type { Table } from './table';
import { hasRecord } from './vacated';

// A seat cannot be given up with its car still running, so these may play a step. For use inside a task.

async function retire(table: Table, seat: string): Promise<void> {
  const car = table.room.field.indexOf(seat);
  // The rules refuse this, harmlessly, for a car that has finished or is already out.
  if (table.room.status === 'racing' && car >= 0) await table.play({ type: 'retire', car });
}

/** Retires a person's cars, and returns the room without their seats. */
export async function unseat(table: Table, person: string): Promise<RoomRecord> {
  const seats = table.room.seats.filter(({ owner }) => owner === person);
  for (const { id } of seats) await retire(table, id);
  const room = seats.reduce((now, { id }) => withoutSeat(now, id), table.room);
  return { ...room, claims: without(room.claims, person), salts: without(room.salts, person) };
}

/** Returns the room with a seat passed to a browser. It replaces one that the browser got by opening the invite. */
export async function takeOver(table: Table, id: string, person: string): Promise<RoomRecord> {
  const { room, turns } = table;
  const [spare, another] = room.seats.filter(({ owner }) => owner === person);
  const keeps =
    !spare ||
    another ||
    spare.id === id ||
    hasRecord(room, spare) ||
    turns?.running.wasDriven(room.field.indexOf(spare.id));
  if (keeps) return passSeat(room, id, person);
  await retire(table, spare.id);
  return passSeat(withoutSeat(table.room, spare.id, { spare: true }), id, person);
}

/** A browser whose only seat is the one that it has taken over goes by that seat's name. */
export function nameAfterTakeOver({ seats }: RoomRecord, person: string): string | undefined {
  const [only, another] = seats.filter(({ owner }) => owner === person);
  return another ? undefined : only?.name;
}

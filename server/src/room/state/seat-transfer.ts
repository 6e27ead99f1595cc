import type { Seat } from '@hairpin/shared/protocol/room';
import type { RoomRecord } from '../../store/records';
import { anySeat, passSeat, withoutSeat } from '../record/seats';
import { hasRecord } from '../record/vacated';
import type { Table } from '../room-actor';
import { without } from './outcome';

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

/** The seat that a browser got just by opening the invite, if that is all that it has. */
function spareOf({ room, turns }: Table, person: string): Seat | undefined {
  const [only, another] = room.seats.filter(({ owner }) => owner === person);
  if (!only || another || only.ready || hasRecord(room, only)) return undefined;
  return turns?.running.wasDriven(room.field.indexOf(only.id)) ? undefined : only;
}

/** Returns the room with a seat passed to a browser in place of its spare, and anything that the browser should be told. */
export async function takeOver(
  table: Table,
  id: string,
  person: string,
): Promise<{ room: RoomRecord; notice?: string }> {
  const spare = spareOf(table, person);
  if (!spare || spare.id === id) return { room: passSeat(table.room, id, person) };
  await retire(table, spare.id);
  const { name } = anySeat(table.room, id)!;
  // Under another name, it may be someone else's, who shares this screen.
  const kept = spare.name !== name;
  return {
    room: passSeat(withoutSeat(table.room, spare.id, { kept }), id, person),
    ...(kept && { notice: `You now play as ${name}. To race ${spare.name} too, add that player on this device.` }),
  };
}

/** A browser whose only seat is the one that it has taken over goes by that seat's name. */
export function nameAfterTakeOver({ seats }: RoomRecord, person: string): string | undefined {
  const [only, another] = seats.filter(({ owner }) => owner === person);
  return another ? undefined : only?.name;
}

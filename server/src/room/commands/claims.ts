import type { Seat } from '@hairpin/shared/protocol/room';
import { refuse } from '@hairpin/shared/refusal';
import { anySeat, isSeated, NO_SEAT, noSeatFree, seatById, withSeat } from '../record/seats';
import type { Table } from '../room-actor';
import { DONE, type Handlers, without } from '../state/outcome';
import { nameAfterTakeOver, takeOver } from '../state/seat-transfer';

// Someone who has lost their key asks the host for their old seat.

/** Whether the host gave this seat of theirs to another browser. */
const asksBack = ({ members }: Table, person: string, seat: string): boolean => members.get(person)?.lost === seat;

/** A request stands only while the seat's owner is away, unless it is to undo the host's last answer. */
const isOverruled = (table: Table, person: string, { id, owner }: Seat): boolean =>
  table.company.isPlaying(owner) && (owner === person || !asksBack(table, person, id));

export const claimCommands: Handlers<'claim' | 'answer-claim'> = {
  claim(table, actor, { seat: id }) {
    const { room } = table;
    const seat = anySeat(room, id);
    if (!seat?.owner) return NO_SEAT;
    if (isOverruled(table, actor.id, seat)) return refuse('in-use.connected', { name: seat.name });
    return { room: { ...room, claims: { ...room.claims, [actor.id]: id } } };
  },

  async 'answer-claim'(table, _, { person, approve }) {
    const { room, company, members } = table;
    const member = members.get(person);
    const seat = Object.hasOwn(room.claims, person) ? anySeat(room, room.claims[person]) : undefined;
    if (!member || !seat) return refuse('nobody.claim');
    if (!approve) {
      company.tell(person, 'notice', `The host did not give you ${seat.name}’s seat.`);
      return { room: { ...room, claims: without(room.claims, person) } };
    }
    // Their request is about to lapse, in a task that is still behind this one.
    if (isOverruled(table, person, seat)) return refuse('in-use.back', { name: seat.name });
    const { room: passed, notice: replaced } = await takeOver(table, seat.id, person);
    const after =
      seatById(passed, seat.id) || noSeatFree(passed) ? passed : withSeat(passed, anySeat(passed, seat.id)!);
    const name = nameAfterTakeOver(after, person) ?? (isSeated(after, person) ? member.name : seat.name);
    const loser = members.get(seat.owner);
    const notice = `The host gave ${seat.name}’s seat to another browser. If it is not yours, ask for the seat back in the room menu.`;
    const toldLater = company.isPlaying(seat.owner) ? undefined : notice;
    const losers = loser ? [{ ...loser, lost: seat.id, notice: toldLater }] : [];
    await table.commit({ room: after, members: [{ ...member, name, lost: undefined }, ...losers] });
    company.tell(seat.owner, 'notice', notice);
    company.tell(person, 'notice', replaced ?? `${seat.name}’s seat is yours.`);
    return DONE;
  },
};

/** Ends the requests for a person's seats, since they are here after all. For use inside a task. */
export async function withdrawClaims(table: Table, owner: string): Promise<void> {
  const { room, company } = table;
  const lapsed = Object.entries(room.claims).filter(
    ([person, id]) => anySeat(room, id)?.owner === owner && !asksBack(table, person, id),
  );
  if (lapsed.length === 0) return;
  await table.commit({
    room: { ...room, claims: lapsed.reduce((left, [person]) => without(left, person), room.claims) },
  });
  for (const [person, seat] of lapsed)
    company.tell(person, 'notice', `${anySeat(room, seat)!.name} is back, and keeps the seat.`);
}

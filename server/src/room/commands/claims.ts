import type { Notice } from '@hairpin/shared/protocol/notice';
import type { Seat } from '@hairpin/shared/protocol/room';
import { refuse } from '@hairpin/shared/refusal';
import { anySeat, isSeated, NO_SEAT, noSeatFree, seatById, withSeat } from '../record/seats';
import { without } from '../record/without';
import { changeRoom, NOTHING, notify, type Outcome } from '../state/outcome';
import type { RoomState } from '../state/room-state';
import { nameAfterTakeOver, takeOver } from '../state/seat-transfer';
import type { Handlers } from './handlers';

// Someone who has lost their key asks the host for their old seat.

/** Whether the host gave this seat of theirs to another browser. */
const asksBack = ({ members }: RoomState, person: string, seat: string): boolean => members.get(person)?.lost === seat;

/** A request stands only while the seat's owner is away, unless it is to undo the host's last answer. */
const isOverruled = (state: RoomState, person: string, { id, owner }: Seat): boolean =>
  state.connections.isHereToPlay(owner) && (owner === person || !asksBack(state, person, id));

export const claimCommands: Handlers<'claim' | 'answer-claim'> = {
  claim(state, sender, { seat: id }) {
    const { room } = state;
    const seat = anySeat(room, id);
    if (!seat?.owner) return NO_SEAT;
    if (isOverruled(state, sender.id, seat)) return refuse('in-use.connected', { name: seat.name });
    return changeRoom({ ...room, claims: { ...room.claims, [sender.id]: id } });
  },

  'answer-claim'(state, _, { person, approve }) {
    const { room, connections, members } = state;
    const member = members.get(person);
    const seat = Object.hasOwn(room.claims, person) ? anySeat(room, room.claims[person]) : undefined;
    if (!member || !seat) return refuse('nobody.claim');
    const values = { name: seat.name };
    if (!approve) {
      const change = { room: { ...room, claims: without(room.claims, person) } };
      return { change, effects: [notify(person, { code: 'claim-denied', values })] };
    }
    // Their request is about to lapse, in a task that is still behind this one.
    if (isOverruled(state, person, seat)) return refuse('in-use.back', values);
    return takeOver(state, seat.id, person, ({ room: passed, notice: exchanged }) => {
      const after =
        seatById(passed, seat.id) || noSeatFree(passed) ? passed : withSeat(passed, anySeat(passed, seat.id)!);
      const name = nameAfterTakeOver(after, person) ?? (isSeated(after, person) ? member.name : seat.name);
      const loser = members.get(seat.owner);
      const givenAway: Notice = { code: 'seat-given-away', values };
      const toldLater = connections.isHereToPlay(seat.owner) ? undefined : givenAway;
      const losers = loser ? [{ ...loser, lost: seat.id, notice: toldLater }] : [];
      return {
        change: { room: after, members: [{ ...member, name, lost: undefined }, ...losers] },
        effects: [notify(seat.owner, givenAway), notify(person, exchanged ?? { code: 'claim-granted', values })],
      };
    });
  },
};

/** Ends the requests for a person's seats, since they are here after all. */
export function withdrawClaims(state: RoomState, owner: string): Outcome {
  const { room } = state;
  const lapsed = Object.entries(room.claims).filter(
    ([person, id]) => anySeat(room, id)?.owner === owner && !asksBack(state, person, id),
  );
  if (lapsed.length === 0) return NOTHING;
  return {
    change: { room: { ...room, claims: lapsed.reduce((left, [person]) => without(left, person), room.claims) } },
    effects: lapsed.map(([person, id]) =>
      notify(person, { code: 'claim-lapsed', values: { name: anySeat(room, id)!.name } }),
    ),
  };
}

import type { JoinRefusal } from '@hairpin/shared/protocol/api';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { passwordMatches } from '../../crypto/secrets';
import type { Change, Member, Pass, RoomRecord } from '../../store/schema/records';
import { isSeated, noSeatFree, seatById, withSeat } from '../record/seats';
import { vacatedBy } from '../record/vacated';
import { guestName } from './guest-names';

export const NOT_FOUND = refuse('not-found.room');
const BAD_PASS = refuse('bad-pass');
const REMOVED = refuse('removed');
const NO_SPECTATORS = refuse('no-spectators.join');

/** A browser that asks to join. */
export interface Visitor {
  readonly person: string;
  readonly link: string;
  readonly watchOnly: boolean;
  readonly name?: string;
  readonly password?: string;
  readonly passHash?: string;
  /** The version of its page. A program has none. */
  readonly page?: string;
}

/** Whether a link and password let someone in. Those already known need no password, and a lock does not stop them. */
export async function checkCredentials(
  room: RoomRecord,
  member: Member | undefined,
  visitor: Visitor,
): Promise<JoinRefusal | undefined> {
  if (member?.removed) return REMOVED;
  const current = visitor.link === room.playLink || visitor.link === room.watchLink;
  if (!current && !member?.mayPlay) return NOT_FOUND;
  // The play link is a new power for someone who has only watched, so the lock applies to them.
  if (member && (member.mayPlay || visitor.watchOnly)) return undefined;
  if (room.settings.locked) return refuse('locked');
  if (member || !room.passwordHash) return undefined;
  if (!visitor.password) return refuse('password');
  const right = await passwordMatches(visitor.password, room.passwordHash);
  return right ? undefined : refuse('wrong-password');
}

/** Why someone may not stay, if that is so. */
export function whyShutOut(
  room: RoomRecord,
  member: Member | undefined,
): Refusal<'not-found' | 'removed' | 'no-spectators'> | undefined {
  if (!member) return NOT_FOUND;
  if (member.removed) return REMOVED;
  return room.settings.spectators || member.id === room.host || isSeated(room, member.id) ? undefined : NO_SPECTATORS;
}

/** What letting someone in changes. The first visit by the play link takes a free seat: their own, if they had one. */
export function changeOnJoin(
  room: RoomRecord,
  known: Member | undefined,
  { person, name, watchOnly }: Visitor,
  hostIsHere: boolean,
): Change {
  const before = watchOnly ? undefined : vacatedBy(room, person, known?.name ?? name);
  // With spectators off, a seat is the only way back in for someone who gave theirs up.
  const needsSeat = before && whyShutOut(room, known) === NO_SPECTATORS;
  if (known && (known.mayPlay || watchOnly) && !needsSeat) return {};
  const member: Member = {
    ...known,
    id: person,
    name: known?.name ?? before?.name ?? name ?? guestName(room.seats.map((seat) => seat.name)),
    mayPlay: !watchOnly,
    ...(!watchOnly && !hostIsHere && !before && { unseen: true }),
  };
  if (watchOnly || noSeatFree(room)) return { members: [member] };
  return { members: [member], room: withSeat(room, before ?? { owner: person, name: member.name }) };
}

/** A pass that may be used. It stands in for the password and the lock, since someone inside made it. */
export function checkPass(
  room: RoomRecord,
  known: Member | undefined,
  visitor: Visitor,
  pass: Pass | undefined,
): Pass | JoinRefusal {
  if (!pass || visitor.watchOnly) return BAD_PASS;
  if (pass.seat && known?.removed) return REMOVED;
  return pass.seat && seatById(room, pass.seat)?.owner !== pass.owner ? BAD_PASS : pass;
}

import type { Refusal } from '@hairpin/shared/refusal';
import type { Change, Pass } from '../../store/schema/records';
import { isSeated } from '../record/seats';
import { ownSeat } from '../record/vacated';
import { NOTHING, type Outcome } from '../state/outcome';
import type { RoomState } from '../state/room-state';
import { nameAfterTakeOver, type TakenOver, takeOver } from '../state/seat-transfer';
import { changeOnJoin, checkPass, type Visitor, whyShutOut } from './access';
import { guestName } from './guest-names';

/** Past `mostMembers`, the spectator who came first and has since left is forgotten. */
function evictSpectator({ members, room, connections }: RoomState, mostMembers: number): Change {
  if (members.size < mostMembers) return {};
  const idle = [...members.values()].find(
    ({ id, removed }) => !removed && id !== room.host && !isSeated(room, id) && !connections.isHere(id),
  );
  return idle ? { forget: [idle.id] } : {};
}

function letIn(state: RoomState, person: string, change: Change, mostMembers: number): Outcome | Refusal {
  const refusal = whyShutOut(change.room ?? state.room, change.members?.[0] ?? state.members.get(person));
  if (refusal || !change.members) return refusal ?? NOTHING;
  // Someone with no seat is not shown until their socket opens.
  return { change: { ...change, ...evictSpectator(state, mostMembers) }, silent: !change.room };
}

/** Makes a member of a visitor whose link and password are good. */
export function admitByLink(state: RoomState, visitor: Visitor, mostMembers: number): Outcome | Refusal {
  const { room, members, connections } = state;
  const change = changeOnJoin(room, members.get(visitor.person), visitor, connections.isHereToPlay(room.host));
  return letIn(state, visitor.person, change, mostMembers);
}

/** Uses a pass. A host's own seat brings the role with it, and a pass with no seat brings the role alone. */
export function admitByPass(
  state: RoomState,
  visitor: Visitor,
  stored: Pass | undefined,
  mostMembers: number,
): Outcome | Refusal {
  const { members } = state;
  const { person } = visitor;
  const known = members.get(person);
  const pass = checkPass(state.room, known, visitor, stored);
  if ('ok' in pass) return pass;
  const hosts = !pass.seat || ownSeat(state.room, members.get(state.room.host)!)?.id === pass.seat;
  const rest = ({ room, notice }: TakenOver, now: RoomState): Outcome | Refusal => {
    const name = nameAfterTakeOver(room, person) ?? known?.name ?? visitor.name ?? guestName([]);
    const change = {
      room: hosts ? { ...room, host: person, hostLeftAt: 0 } : room,
      members: [{ id: person, name, mayPlay: true, unseen: members.get(pass.owner)?.unseen, notice }],
      usedPass: visitor.passHash,
    };
    return letIn(now, person, change, mostMembers);
  };
  return pass.seat ? takeOver(state, pass.seat, person, rest) : rest({ room: state.room }, state);
}

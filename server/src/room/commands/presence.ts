import type { Notice } from '@hairpin/shared/protocol/notice';
import { seatOfCar } from '../race/situation';
import { isSeated } from '../record/seats';
import type { Connection } from '../state/connections';
import { NOTHING, notify, type Outcome, type Task } from '../state/outcome';
import { actingHostOf, type RoomState, raceUnderWay } from '../state/room-state';
import { withdrawClaims } from './claims';

// What follows from a socket's opening or closing.

/** Whether someone's coming or going changes anything but the list of spectators. */
export const affectsPlay = (state: RoomState, { person, watchOnly }: Connection): boolean =>
  !watchOnly &&
  (person === state.room.host || isSeated(state.room, person) || !state.connections.isHereToPlay(actingHostOf(state)));

/** Lets the host's absence be counted even while the room is out of memory, and notes whom they have now seen. */
function noteHost({ room, members, connections }: RoomState): Outcome {
  const here = connections.isHereToPlay(room.host);
  const cameOrWent = here === room.hostLeftAt > 0;
  const seen = here ? [...members.values()].filter(({ unseen }) => unseen) : [];
  if (!cameOrWent && seen.length === 0) return NOTHING;
  const change = {
    ...(cameOrWent && { room: { ...room, hostLeftAt: here ? 0 : Date.now() } }),
    members: seen.map(({ unseen: _, ...member }) => member),
  };
  return { change, silent: true };
}

function deliverKeptNotice({ members }: RoomState, person: string): Outcome {
  const member = members.get(person);
  if (!member?.notice) return NOTHING;
  const change = { members: [{ ...member, notice: undefined }] };
  return { change, silent: true, effects: [notify(person, member.notice)] };
}

/** What a player who connects during a race should know about it. */
export function raceNotices(state: RoomState, { person, watchOnly }: Connection): Notice[] {
  const race = watchOnly ? undefined : raceUnderWay(state);
  if (!race) return [];
  const notices: Notice[] = [];
  if ([...race.unmovedSinceUpgrade].some((car) => seatOfCar(state.room, race, car)?.owner === person))
    notices.push({ code: 'upgraded' });
  if (state.room.uncounted) notices.push({ code: 'uncounted' });
  return notices;
}

export const departureTasks = ({ room }: RoomState, { person, watchOnly }: Connection): Task[] =>
  !watchOnly && person === room.host ? [noteHost] : [];

export function arrivalTasks(state: RoomState, connection: Connection): Task[] {
  const { person, watchOnly } = connection;
  if (watchOnly) return [];
  const tasks: Task[] = [(now) => withdrawClaims(now, person), (now) => deliverKeptNotice(now, person)];
  return person === state.room.host ? [...tasks, noteHost] : tasks;
}

import type { ChatLine } from '@hairpin/shared/protocol/messages';
import type { Member } from '../../store/schema/records';
import type { RoomRace } from '../race/room-race';
import type { RoomFacts } from '../race/situation';
import { isSeated } from '../record/seats';
import type { Presence } from './connections';

/** All that a command may read. Only the room's actor changes any of it. */
export interface RoomState extends RoomFacts {
  readonly id: string;
  readonly members: ReadonlyMap<string, Member>;
  readonly connections: Presence;
  /** The races under way or, if there is none, the last one run. The newest is last. */
  readonly races: readonly RoomRace[];
  /** Who stands in for the host, while they are away. */
  readonly standIn: string | undefined;
  readonly chat: readonly ChatLine[];
}

/** The race that the protocol's messages are about. */
export const latestRace = ({ races }: RoomState): RoomRace | undefined => races.at(-1);

/** The same race, unless it is over. */
export const raceUnderWay = (state: RoomState): RoomRace | undefined =>
  state.room.status === 'racing' ? latestRace(state) : undefined;

/** The race that a seat has a car in, and that car. */
export function carOfSeat({ races }: RoomState, seat: string): { race: RoomRace; car: number } | undefined {
  const race = races.findLast(({ field }) => field.includes(seat));
  return race && { race, car: race.field.indexOf(seat) };
}

export const actingHostOf = ({ standIn, room }: RoomState): string => standIn ?? room.host;

/** Who could take over from the host: someone who is connected, with a seat if possible. */
export function nextHostOf({ room, connections }: RoomState): string | undefined {
  const here = connections.people().filter((person) => person !== room.host && connections.isHereToPlay(person));
  return here.find((person) => isSeated(room, person)) ?? here[0];
}

import { hasTakenPart } from '@hairpin/shared/series/series';
import type { RoomState } from './room-state';

// Anyone with the invite can stand in for the host, and could use up a series' calendar while its players were away.

/** Someone who was let in before the host was last here. */
export const isKnownToHost = ({ members }: RoomState, person: string): boolean => !members.get(person)?.unseen;

/** Whether regulars have results in the room's series or are waiting to race each other, and none of them is here. */
export function seriesIsUnattended(state: RoomState): boolean {
  const { series, seats, vacated = [] } = state.room;
  const regulars = [...seats, ...vacated].filter(({ owner }) => owner && isKnownToHost(state, owner));
  const atStake = series !== undefined && (regulars.length > 1 || regulars.some(({ id }) => hasTakenPart(series, id)));
  return atStake && !regulars.some(({ owner }) => state.connections.isHereToPlay(owner));
}

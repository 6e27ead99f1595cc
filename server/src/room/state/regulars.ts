import { hasTakenPart } from '@hairpin/shared/series/series';
import type { Table } from '../room-actor';

// Anyone with the invite can stand in for the host, and could use up a series' calendar while its players were away.

export const UNCOUNTED =
  'None of this series’ regular players was here for the start, so this race does not count unless one drives in it.';

/** Someone who was let in before the host was last here. */
export const isRegular = ({ members }: Table, person: string): boolean => !members.get(person)?.unseen;

/** Whether regulars have results in the room's series or are waiting to race each other, and none of them is here. */
export function seriesIsUnattended(table: Table): boolean {
  const { series, seats, vacated = [] } = table.room;
  const regulars = [...seats, ...vacated].filter(({ owner }) => owner && isRegular(table, owner));
  const atStake = series !== undefined && (regulars.length > 1 || regulars.some(({ id }) => hasTakenPart(series, id)));
  return atStake && !regulars.some(({ owner }) => table.company.isPlaying(owner));
}

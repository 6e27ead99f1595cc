import type { RoomView, Seat } from '@hairpin/shared/protocol/room';

/** Whether a seat is a person's who is not connected. */
export const isAway = ({ people }: RoomView, { owner }: Pick<Seat, 'owner'>): boolean =>
  owner !== '' && !people.some(({ id, online }) => id === owner && online);

/** "Host" or "Stand-in", for someone who is either. */
export function roleOf({ host, awayHost }: RoomView, person: string): string | undefined {
  if (person === (awayHost || host)) return 'Host';
  return person === host ? 'Stand-in' : undefined;
}

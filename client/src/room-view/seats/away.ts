import { listed } from '@hairpin/shared/commentary/words';
import type { RoomView, Seat } from '@hairpin/shared/protocol/room';
import { starters } from '@hairpin/shared/series/series';

/** Whether a seat is a person's who is not connected. */
export const isAway = ({ people }: RoomView, { owner }: Pick<Seat, 'owner'>): boolean =>
  owner !== '' && !people.some(({ id, online }) => id === owner && online);

/** "Host" or "Stand-in", for someone who is either. */
export function roleOf({ host, awayHost }: RoomView, person: string): string | undefined {
  if (person === (awayHost || host)) return 'Host';
  return person === host ? 'Stand-in' : undefined;
}

/** The seats that would start the next race. */
export function nextStarters({ seats, series }: RoomView): readonly Seat[] {
  const field = series && starters(series);
  return field ? seats.filter(({ id }) => field.includes(id)) : seats;
}

export const awayStarters = (room: RoomView): readonly Seat[] =>
  nextStarters(room).filter((seat) => isAway(room, seat));

export const awayInWords = (away: readonly Seat[]): string =>
  `${listed(away.map(({ name }) => name))} ${away.length > 1 ? 'are' : 'is'} away`;

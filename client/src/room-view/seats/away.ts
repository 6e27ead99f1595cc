import type { RoomView, Seat } from '@hairpin/shared/protocol/room';
import { starters } from '@hairpin/shared/series/series';
import { seatsText as t } from '@hairpin/shared/text/en/room/seats';

/** Whether a seat is a person's who is not connected. */
export const isAway = ({ people }: RoomView, { owner }: Pick<Seat, 'owner'>): boolean =>
  owner !== '' && !people.some(({ id, online }) => id === owner && online);

/** "Host" or "Stand-in", for someone who is either. */
export function hostTitle({ host, awayHost }: RoomView, person: string): string | undefined {
  if (person === (awayHost || host)) return t('host');
  return person === host ? t('standIn') : undefined;
}

/** The seats that would start the next race. */
export function nextStarters({ seats, series }: RoomView): readonly Seat[] {
  const field = series && starters(series);
  return field ? seats.filter(({ id }) => field.includes(id)) : seats;
}

export const awayStarters = (room: RoomView): readonly Seat[] =>
  nextStarters(room).filter((seat) => isAway(room, seat));

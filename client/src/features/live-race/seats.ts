import { defaultOrders } from '@hairpin/shared/engine/planning';
import { gameOf } from '@hairpin/shared/games/play';
import type { Race } from '@hairpin/shared/games/types';
import { HELP_LEVELS, type Help } from '@hairpin/shared/protocol/room';
import { liveRaceText as t } from '@hairpin/shared/text/en/race/live-race';
import type { Session } from '../../net/session';
import { isAway } from '../../room-view/seats/away';

/** The levels of help that the host allows, least first. */
export const allowedHelp = (session: Session): Help[] =>
  HELP_LEVELS.slice(0, HELP_LEVELS.indexOf(session.room.value!.settings.mostHelp) + 1);

/** A player's help, within the host's limit. A spectator gets the default, so has no stronger hints to pass on. */
export function helpFor(session: Session, car: number | undefined): Help {
  const wanted = (car !== undefined && session.seatOf(car)?.help) || 'stopping';
  const allowed = allowedHelp(session);
  return allowed.includes(wanted) ? wanted : allowed.at(-1)!;
}

export function ordersFor(session: Session, race: Race, car: number): readonly string[] {
  return session.you.value?.orders[session.seatOf(car)?.id ?? ''] ?? defaultOrders(gameOf(race).planning.orders);
}

export function noteFor(session: Session, car: number): string | undefined {
  const seat = session.seatOf(car);
  if (!seat) return undefined;
  if (seat.bot) return t('seat.bot');
  if (seat.autopilot) return t('seat.autopilot');
  return isAway(session.room.value!, seat) ? t('seat.away') : undefined;
}

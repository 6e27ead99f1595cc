import { type BotDriven, classify } from '@hairpin/shared/engine/classification';
import { winner } from '@hairpin/shared/engine/standings';
import type { Race } from '@hairpin/shared/games/types';
import { liveRaceText as t } from '@hairpin/shared/text/en/race/live-race';
import type { Session } from '../../net/session';
import type { StatusMessage } from '../../race-view/model/props';

/** Who wins instead, when the first car home does not count because a bot drove it throughout. */
function promotedWinner(race: Race, botDriven: BotDriven): StatusMessage | undefined {
  const first = winner(race);
  if (first === undefined || botDriven[first] !== 'throughout' || race.ended === 'abandoned') return undefined;
  const { order, classified } = classify(race, botDriven);
  return {
    headline: classified > 0 ? t('status.wins', { name: race.entrants[order[0]!]!.name }) : t('status.noWinner'),
    detail: t('status.botDrove', { name: race.entrants[first]!.name }),
  };
}

/** What the room shows in place of whose move it is or who won, if anything. */
export function roomStatus(session: Session, race: Race): StatusMessage | undefined {
  const { hold, botDriven } = session.room.value!;
  if (race.ended) return promotedWinner(race, botDriven);
  const reason = session.connection.value === 'online' ? hold : 'offline';
  return reason ? { headline: t(`status.${reason}`), detail: t(`status.${reason}.detail`) } : undefined;
}

import { winner } from '@hairpin/shared/engine/standings';
import type { Race } from '@hairpin/shared/games/types';
import { raceViewText as t } from '@hairpin/shared/text/en/race/race-view';
import { list } from '@hairpin/shared/text/messages';
import { presenterOf } from '../games/presenters';
import type { DriverInput } from '../input/useDriverInput';
import type { StatusMessage } from '../model/props';

function outcomeOf(race: Race): string {
  const first = winner(race);
  if (race.ended === 'abandoned') return t('status.abandoned');
  return first === undefined ? t('status.noFinishers') : t('status.wins', { name: race.entrants[first]!.name });
}

/** Whose move it is and what to do. On a shared screen "you" is not enough, so the player is named. */
export function raceStatus(
  race: Race,
  { mode, movers, decision }: Pick<DriverInput, 'mode' | 'movers' | 'decision'>,
  shared: boolean,
): StatusMessage {
  if (race.ended) return { headline: outcomeOf(race), detail: race.track.name };
  const [first] = movers;
  if (!first) return { headline: t('status.grid'), detail: race.track.name };
  const presenter = presenterOf(race);
  const nameOf = ({ car }: { readonly car: number }): string => race.entrants[car]!.name;
  if (mode === 'move' && decision) {
    const headline = shared ? t('status.yourMoveNamed', { name: nameOf(decision.prompt) }) : t('status.yourMove');
    return { headline, detail: presenter.instruction(race, decision.prompt) };
  }
  const detail = presenter.activity(first);
  if (movers.length === 1) return { headline: t('status.theirMove', { name: nameOf(first) }), detail };
  return {
    headline: movers.length === 2 ? list(movers.map(nameOf)) : t('status.drivers', { count: movers.length }),
    detail,
  };
}

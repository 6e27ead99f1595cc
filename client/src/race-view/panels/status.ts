import { winner } from '@hairpin/shared/engine/standings';
import type { Race } from '@hairpin/shared/games/types';
import { presenterOf } from '../games/presenters';
import type { DriverInput } from '../input/useDriverInput';
import type { StatusMessage } from '../model/props';

export function outcomeOf(race: Race): string {
  const first = winner(race);
  if (race.ended === 'abandoned') return 'The race was abandoned';
  return first === undefined ? 'Nobody finished' : `${race.entrants[first]!.name} wins!`;
}

/** Whose move it is and what to do. On a shared screen "you" is not enough, so the player is named. */
export function raceStatus(
  race: Race,
  { mode, movers, decision }: Pick<DriverInput, 'mode' | 'movers' | 'decision'>,
  shared: boolean,
): StatusMessage {
  if (race.ended) return { headline: outcomeOf(race), detail: race.track.name };
  const [first] = movers;
  if (!first) return { headline: 'On the grid', detail: race.track.name };
  const presenter = presenterOf(race);
  const nameOf = ({ car }: { readonly car: number }): string => race.entrants[car]!.name;
  if (mode === 'move' && decision) {
    const headline = shared ? `${nameOf(decision.prompt)}, your move` : 'Your move';
    return { headline, detail: presenter.instruction(race, decision.prompt) };
  }
  const who = movers.length > 2 ? `${movers.length} drivers` : movers.map(nameOf).join(' and ');
  return { headline: movers.length > 1 ? who : `${who}’s move`, detail: presenter.activity(first) };
}

import type { Race } from '@hairpin/shared/games/types';
import type { ComponentChildren, VNode } from 'preact';
import { paintOf, Roundel } from '../../board/pictures/Roundel';
import type { Turn } from '../input/useTurn';
import type { StatusMessage } from '../model/props';
import { wordsFor } from './words';

interface TopBarProps {
  readonly race: Race;
  readonly turn: Turn;
  readonly status: StatusMessage | undefined;
  /** Whether several people play on this screen. */
  readonly shared: boolean;
  readonly children: ComponentChildren;
}

export function TopBar({ race, turn, status, shared, children }: TopBarProps): VNode {
  const { headline, detail } = status ?? wordsFor(race, turn, shared);
  const mine = turn.mode === 'move' && !status;
  const car = mine ? turn.car : turn.movers.length === 1 ? turn.movers[0]!.car : undefined;
  const entrant = car === undefined ? undefined : race.entrants[car];
  return (
    <header class="race-top race-panel">
      <div class="race-words" data-mine={mine || undefined} style={entrant && paintOf(entrant)}>
        {entrant && <Roundel of={entrant} />}
        {/* The log already tells of other people's moves. */}
        <div aria-live={mine || status ? 'polite' : 'off'}>
          <h1>{headline}</h1>
          {detail && <p>{detail}</p>}
        </div>
      </div>
      {children}
    </header>
  );
}

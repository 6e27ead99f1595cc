import type { Race } from '@hairpin/shared/games/types';
import type { ComponentChildren, VNode } from 'preact';
import { paintStyle, Roundel } from '../../board/pictures/Roundel';
import type { DriverInput } from '../input/useDriverInput';
import type { StatusMessage } from '../model/props';
import { raceStatus } from './status';

interface TopBarProps {
  readonly race: Race;
  readonly input: DriverInput;
  readonly status: StatusMessage | undefined;
  /** Whether several people play on this screen. */
  readonly shared: boolean;
  readonly children: ComponentChildren;
}

export function TopBar({ race, input, status, shared, children }: TopBarProps): VNode {
  const { headline, detail } = status ?? raceStatus(race, input, shared);
  const mine = input.mode === 'move' && !status;
  const car = mine ? input.car : input.movers.length === 1 ? input.movers[0]!.car : undefined;
  const entrant = car === undefined ? undefined : race.entrants[car];
  return (
    <header class="race-top race-panel">
      <div class="race-status" data-mine={mine || undefined} style={entrant && paintStyle(entrant)}>
        {entrant && <Roundel of={entrant} />}
        {/* Screen readers already hear other people's moves from the log. */}
        <div aria-live={mine || status ? 'polite' : 'off'}>
          <h1>{headline}</h1>
          {detail && <p>{detail}</p>}
        </div>
      </div>
      {children}
    </header>
  );
}

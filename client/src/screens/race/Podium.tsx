import type { DeltaEntrant } from '@hairpin/shared/delta/state';
import { ordinal } from '@hairpin/shared/games/tell';
import type { Entrant } from '@hairpin/shared/race/setup';
import type { VNode } from 'preact';
import { CarPicture } from '../../board/CarPicture';
import { paintOf } from './table/Roundel';
import './podium.css';

/** The first three, the winner first. A picture of what the table beside it says in words. */
export function Podium({ entrants }: { readonly entrants: readonly (Entrant | DeltaEntrant)[] }): VNode {
  return (
    <div class="podium" aria-hidden="true">
      {entrants.slice(0, 3).map((entrant, place) => (
        <div key={place} data-place={place + 1} style={paintOf(entrant)}>
          <b>{entrant.name}</b>
          <CarPicture
            model={'car' in entrant ? entrant.car.model : 'm3'}
            paint={'car' in entrant ? entrant.car.paint : undefined}
            colour={entrant.colour}
            number={entrant.number}
          />
          <span>{ordinal(place + 1)}</span>
        </div>
      ))}
    </div>
  );
}

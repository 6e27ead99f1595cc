import type { Entrant } from '@hairpin/shared/engine/setup';
import type { DeltaEntrant } from '@hairpin/shared/games/delta/state';
import { termText } from '@hairpin/shared/text/en/terms';
import type { VNode } from 'preact';
import { CarPicture } from './CarPicture';
import { paintStyle } from './Roundel';
import './podium.css';

/** The first three, the winner first. A picture of what the results table beside it says in words. */
export function Podium({ entrants }: { readonly entrants: readonly (Entrant | DeltaEntrant)[] }): VNode {
  return (
    <div class="podium" aria-hidden="true">
      {entrants.slice(0, 3).map((entrant, place) => (
        <div key={place} data-place={place + 1} style={paintStyle(entrant)}>
          <b>{entrant.name}</b>
          <CarPicture
            model={'car' in entrant ? entrant.car.model : 'm3'}
            paint={'car' in entrant ? entrant.car.paint : undefined}
            colour={entrant.colour}
            number={entrant.number}
          />
          <span>{termText('place', { place: place + 1 })}</span>
        </div>
      ))}
    </div>
  );
}

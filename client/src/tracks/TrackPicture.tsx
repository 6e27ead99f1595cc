import './tracks.css';
import type { GameId } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { capital } from '../ui/words';
import type { TrackLook } from './catalogue';

interface LookProps {
  readonly look: TrackLook | undefined;
  readonly game: GameId;
}

/** The road as the game draws it: ink on paper, or asphalt with kerbs. */
export function TrackPicture({ look, game }: LookProps): VNode {
  return (
    <svg class={`track-picture ${game}`} viewBox={look?.outline.viewBox} aria-hidden="true">
      <path class="track-road" d={look?.outline.d} />
      {game === 'delta' && <path class="track-kerb" d={look?.outline.d} />}
    </svg>
  );
}

export function TrackTags({ look, game, length }: LookProps & { readonly length: number }): VNode {
  return (
    <span class="seat-tags">
      {look?.difficulty && <span class={`tag ${look.difficulty}`}>{capital(look.difficulty)}</span>}
      {game === 'vector' && look?.par ? (
        <span class="tag" title="The fewest moves in which a lap can be driven">
          Par {look.par}
        </span>
      ) : (
        <span class="tag">{Math.round(length)} squares</span>
      )}
    </span>
  );
}

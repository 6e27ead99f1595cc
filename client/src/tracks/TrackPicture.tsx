import './tracks.css';
import { trackTagText as t } from '@hairpin/shared/text/en/workshop/track-tags';
import type { GameId } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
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
      {look?.difficulty && <span class={`tag ${look.difficulty}`}>{t(look.difficulty)}</span>}
      {game === 'vector' && look?.par ? (
        <span class="tag" title={t('parMeans')}>
          {t('par', { par: look.par })}
        </span>
      ) : (
        <span class="tag">{t('length', { length: Math.round(length) })}</span>
      )}
    </span>
  );
}

import './tracks.css';
import { trackTagText as t } from '@hairpin/shared/text/en/workshop/track-tags';
import type { GameId } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import type { TrackPreview } from './catalogue';

interface PreviewProps {
  readonly preview: TrackPreview | undefined;
  readonly game: GameId;
}

/** The road as the game draws it: ink on paper, or asphalt with kerbs. */
export function TrackPicture({ preview, game }: PreviewProps): VNode {
  return (
    <svg class={`track-picture ${game}`} viewBox={preview?.outline.viewBox} aria-hidden="true">
      <path class="track-road" d={preview?.outline.d} />
      {game === 'delta' && <path class="track-kerb" d={preview?.outline.d} />}
    </svg>
  );
}

export function TrackTags({ preview, game, length }: PreviewProps & { readonly length: number }): VNode {
  return (
    <span class="seat-tags">
      {preview?.difficulty && <span class={`tag ${preview.difficulty}`}>{t(preview.difficulty)}</span>}
      {game === 'vector' && preview?.par ? (
        <span class="tag" title={t('parMeans')}>
          {t('par', { par: preview.par })}
        </span>
      ) : (
        <span class="tag">{t('length', { length: Math.round(length) })}</span>
      )}
    </span>
  );
}

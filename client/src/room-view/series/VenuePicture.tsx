import type { GameId, TrackCard } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { useTrackPreview } from '../../tracks/catalogue';
import { TrackPicture } from '../../tracks/TrackPicture';

export const VenuePicture = ({ venue, game }: { readonly venue: TrackCard; readonly game: GameId }): VNode => (
  <TrackPicture preview={useTrackPreview(venue.id)} game={game} />
);

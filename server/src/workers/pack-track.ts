import type { TrackFile } from '@hairpin/shared/track/format/file';
import type { TrackCard } from '@hairpin/shared/track/track';
import { fieldSize, type GameId, type Track } from '@hairpin/shared/track/track';
import { digest } from '../crypto/secrets';
import type { PackedTrack } from '../store/queries/tracks';

export function cardOf(id: string, track: Track): TrackCard {
  const places = (game: GameId): number => (track.games.includes(game) ? fieldSize(track, game) : 0);
  const { name, circuit, length } = track;
  return { id, name, circuit, length, field: { vector: places('vector'), delta: places('delta') } };
}

/** The id is a hash of the content, so it can be cached for ever and cannot be guessed. */
export function pack(file: TrackFile, track: Track): PackedTrack {
  const doc = JSON.stringify({ file, track });
  return { card: cardOf(digest(doc), track), doc };
}

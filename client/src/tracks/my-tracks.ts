import type { TrackFile } from '@hairpin/shared/track/format/file';
import type { GameId } from '@hairpin/shared/track/track';
import { createStore, del, set, values } from 'idb-keyval';

/** A track kept on this device, with all that a list needs, so that showing it compiles nothing. */
export interface SavedTrack {
  readonly version: 1;
  /** This device's own id for it. Send `file` to the server for one that others can use. */
  readonly id: string;
  readonly file: TrackFile;
  /** None if it has a problem. Its length and outline may then be empty too. */
  readonly games: readonly GameId[];
  /** Why it cannot be raced. */
  readonly problem?: string;
  /** One lap, in squares. */
  readonly length: number;
  readonly par: number | null;
  readonly outline: { readonly d: string; readonly viewBox: string };
  readonly keptAt: number;
}

// One record a track, so that two tabs never overwrite each other's.
const store = createStore('hairpin-tracks', 'tracks');

/** The newest first. */
export async function myTracks(): Promise<SavedTrack[]> {
  const kept = await values<SavedTrack>(store);
  return kept.filter(({ version }) => version === 1).sort((a, b) => b.keptAt - a.keptAt);
}

export const keepTrack = async (track: SavedTrack): Promise<void> => set(track.id, track, store);

export const forgetTrack = async (id: string): Promise<void> => del(id, store);

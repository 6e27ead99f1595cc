import type { GetAnswers } from '@hairpin/shared/protocol/api';
import { get, getTrack } from '../net/api';
import { useAnswer } from '../net/useAnswer';

export type BuiltInTrack = GetAnswers['tracks']['tracks'][number];

/** What can be shown of any track. Only a built-in one has more than an outline. */
export type TrackPreview = Pick<BuiltInTrack, 'outline'> & Partial<Pick<BuiltInTrack, 'difficulty' | 'blurb' | 'par'>>;

let listed: Promise<readonly BuiltInTrack[]> | undefined;

/** Fetched once. Empty if the server cannot be reached, and then fetched again next time. */
export function builtInTracks(): Promise<readonly BuiltInTrack[]> {
  listed ??= get('tracks').then((answer) => {
    if (answer.ok) return answer.tracks;
    listed = undefined;
    return [];
  });
  return listed;
}

async function previewOf(id: string): Promise<TrackPreview | undefined> {
  const builtIn = (await builtInTracks()).find((track) => track.id === id);
  if (builtIn) return builtIn;
  const [answer, { outlinePath }] = await Promise.all([getTrack(id), import('@hairpin/shared/track/query/outline')]);
  return answer.ok ? { outline: outlinePath(answer.track) } : undefined;
}

/** Nothing while it is on its way, or if the server cannot be reached. */
export const useTrackPreview = (id: string): TrackPreview | undefined =>
  useAnswer(() => previewOf(id).catch(() => undefined), [id]);

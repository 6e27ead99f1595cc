import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import type { TrackFile } from '@hairpin/shared/track/format/file';
import { randomId } from '../../../net/identity';
import { forgetTrack, keepTrack, myTracks, type SavedTrack } from '../../../tracks/my-tracks';
import { trackTools } from '../../../workers/editor-workers';
import type { Par } from '../../../workers/solver.worker';
import { drafts } from './autosave';
import { isCopyOf, sameTrack } from './draft';

function notSaved(): never {
  throw new Error(t('notSaved'));
}

/** Adds a track to My tracks, unless the very same is there. It never changes another. */
export async function saveTrack(file: TrackFile, moves: Par['moves'] | undefined): Promise<SavedTrack> {
  const summary = await trackTools.run((worker) => worker.summarise(file));
  const same = (await myTracks().catch(notSaved)).find((kept) => sameTrack(kept.file, file));
  const track: SavedTrack = {
    version: 1,
    id: same?.id ?? randomId(),
    file,
    ...summary,
    ...(moves === null && { games: [], problem: t('noFinish') }),
    par: typeof moves === 'number' ? moves : (same?.par ?? null),
    keptAt: Date.now(),
  };
  await keepTrack(track).catch(notSaved);
  return track;
}

/** The saved track that `file` is a changed version of. Under another name it is another track. */
export async function earlierVersion(file: TrackFile, savedAs: string | undefined): Promise<SavedTrack | undefined> {
  const tracks = await myTracks().catch(notSaved);
  if (tracks.some((kept) => sameTrack(kept.file, file))) return undefined;
  return tracks.find(({ id, file: { name } }) => id === savedAs && name === file.name);
}

/** Drafts that are mere copies of it go too, or they would seem to be unsaved work. */
export async function deleteTrack({ id, file }: SavedTrack): Promise<void> {
  await forgetTrack(id);
  for (const { key, draft } of await drafts.list()) if (isCopyOf(draft, file)) await drafts.forget(key);
}

import { BUILT_IN, builtInTrack } from '@hairpin/shared/track/built-in';
import type { Track } from '@hairpin/shared/track/track';

/** The track that a command's TRACK argument names. */
export async function loadTrack(nameOrPath: string): Promise<Track> {
  const wanted = nameOrPath.toLowerCase();
  const entry = BUILT_IN.find(({ id, file }) => id === wanted || file.name.toLowerCase() === wanted);
  if (!entry) throw new Error(`There is no track called "${nameOrPath}". "hairpin tracks" lists them.`);
  return builtInTrack(entry.id)!;
}

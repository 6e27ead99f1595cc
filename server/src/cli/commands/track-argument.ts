import { existsSync } from 'node:fs';
import { BUILT_IN, builtInTrack } from '@hairpin/shared/track/catalogue/built-in';
import type { Track } from '@hairpin/shared/track/track';
import { limitBytes, type ReadOptions, type ReadTrack, readTrack } from '@hairpin/shared/workshop/import/read-track';
import { readInput } from '../../files/input-file';

/** Reads a track file in any form. A fault's message begins with the path. */
export const readTrackFile = (path: string, options?: ReadOptions): Promise<ReadTrack> =>
  readInput(path, 'track', limitBytes, (bytes) => readTrack(bytes, path, options));

/** The track that a command's TRACK argument names: a built-in one, or else a file. */
export async function loadTrack(nameOrPath: string): Promise<Track> {
  const wanted = nameOrPath.toLowerCase();
  const entry = BUILT_IN.find(({ id, file }) => id === wanted || file.name.toLowerCase() === wanted);
  if (entry) return builtInTrack(entry.id)!;
  if (existsSync(nameOrPath)) return (await readTrackFile(nameOrPath)).track;
  throw new Error(`"${nameOrPath}" is neither a file nor a built-in track. "hairpin tracks" lists those.`);
}

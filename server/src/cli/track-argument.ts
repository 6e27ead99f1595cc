import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { limitBytes, type ReadOptions, type ReadTrack, readTrack } from '@hairpin/shared/import/read';
import { BUILT_IN, builtInTrack } from '@hairpin/shared/track/built-in';
import type { Track } from '@hairpin/shared/track/track';

/** Reads a track file in any form. A fault's message begins with the path. */
export async function readTrackFile(path: string, options?: ReadOptions): Promise<ReadTrack> {
  try {
    if (!existsSync(path)) throw new Error('There is no such file.');
    const found = await stat(path);
    if (found.isDirectory()) throw new Error('This is a folder, not a track file.');
    limitBytes(found.size);
    return readTrack(await readFile(path), path, options);
  } catch (fault) {
    throw new Error(`${path}: ${(fault as Error).message}`, { cause: fault });
  }
}

/** The track that a command's TRACK argument names: a built-in one, or else a file. */
export async function loadTrack(nameOrPath: string): Promise<Track> {
  const wanted = nameOrPath.toLowerCase();
  const entry = BUILT_IN.find(({ id, file }) => id === wanted || file.name.toLowerCase() === wanted);
  if (entry) return builtInTrack(entry.id)!;
  if (existsSync(nameOrPath)) return (await readTrackFile(nameOrPath)).track;
  throw new Error(`"${nameOrPath}" is neither a file nor a built-in track. "hairpin tracks" lists those.`);
}

import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';

/** Reads a file that a command was given. `limit` throws on a size too large. A fault's message begins with the path. */
export async function readInput<T>(
  path: string,
  kind: string,
  limit: (size: number) => void,
  read: (bytes: Uint8Array) => T,
): Promise<T> {
  try {
    if (!existsSync(path)) throw new Error('There is no such file.');
    const found = await stat(path);
    if (found.isDirectory()) throw new Error(`This is a folder, not a ${kind} file.`);
    limit(found.size);
    return read(await readFile(path));
  } catch (fault) {
    throw new Error(`${path}: ${(fault as Error).message}`, { cause: fault });
  }
}

import { constants, existsSync, realpathSync, statSync } from 'node:fs';
import { chmod, copyFile, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { flush, notWritten, writeAtomically } from '../../files/atomic-write';
import { BadCopy, checkCopy } from './check-copy';
import { hasStaleWal, lockDataDir, openSqlite, requireSqliteFile, sqliteFile, timestamp } from './sqlite-file';

/** A consistent copy, taken while the server goes on writing. Returns its name. */
export async function backUp(dataDir: string, to = `hairpin-${timestamp().slice(0, 17)}.db`): Promise<string> {
  requireSqliteFile(dataDir);
  if (existsSync(to)) throw new Error(`${to} already exists. Choose another name.`);
  const { database, close } = openSqlite(dataDir, console.error);
  await writeAtomically(to, (draft) => database.prepare('vacuum into ?').run(draft))
    .catch((fault) => {
      throw notWritten(to, fault);
    })
    .finally(close);
  return to;
}

/** What SQLite adds to a database's name for the files that hold its latest commits, or undo its last. */
const LOGS = ['-wal', '-journal'];

/** Copies bytes and reads none, so that it serves for a damaged database too. */
async function copyFiles(from: string, to: string, suffixes: readonly string[]): Promise<void> {
  for (const suffix of suffixes.filter((suffix) => existsSync(from + suffix))) {
    await copyFile(from + suffix, to + suffix, constants.COPYFILE_FICLONE);
    await chmod(to + suffix, 0o600);
    await flush(to + suffix);
  }
}

/** Copies the database, with whatever a kill left beside it, into a folder of its own. Returns the copy's name. */
async function keep(dataDir: string): Promise<string | null> {
  const database = sqliteFile(dataDir);
  if (!existsSync(database)) return null;
  const folder = join(dataDir, `replaced-${timestamp()}`);
  await writeAtomically(folder, async (draft) => {
    await mkdir(draft, 0o700);
    await copyFiles(database, sqliteFile(draft), ['', ...LOGS]);
  });
  return sqliteFile(folder);
}

export interface Restored {
  readonly database: string;
  readonly rooms: number;
  /** Where the database that was replaced is, if there was one. */
  readonly kept: string | null;
}

/** One rename changes the database, so a kill leaves either the old one or the new one. */
async function replace(dataDir: string, from: string): Promise<Restored> {
  const database = sqliteFile(dataDir);
  const remove = (suffix: string): Promise<void> => rm(database + suffix, { force: true });
  const restored = await writeAtomically(database, async (draft) => {
    await copyFiles(from, draft, hasStaleWal(from) ? [''] : ['', ...LOGS]);
    const rooms = checkCopy(draft);
    const kept = await keep(dataDir);
    // A journal would be played into the new file, whereas a WAL beside it is known to be stale.
    await remove('-journal');
    return { database, rooms, kept };
  });
  // With no database before it, a WAL has not been kept. It is moved aside when the new one is opened.
  if (restored.kept) await Promise.all(['-wal', '-shm'].map(remove));
  return restored;
}

/** What a restore that was killed leaves behind. */
const ABANDONED = /^(hairpin\.db|replaced-.+)\.partial-\w{6}$/;

export async function restore(dataDir: string, from: string): Promise<Restored> {
  const found = statSync(from, { throwIfNoEntry: false });
  if (!found) throw new Error(`${from}: There is no such file.`);
  if (!found.isFile()) throw new Error(`${from}: This is not a file. Name the backup itself.`);
  const unlock = lockDataDir(dataDir);
  if (!unlock) throw new Error(`A Hairpin server is running on ${dataDir}, or another restore is. Stop it first.`);
  try {
    const restored = await replace(dataDir, realpathSync(from));
    for (const name of await readdir(dataDir))
      if (ABANDONED.test(name)) await rm(join(dataDir, name), { recursive: true });
    return restored;
  } catch (fault) {
    if (fault instanceof BadCopy) throw new Error(`${from}: ${fault.message} Nothing was changed.`);
    throw new Error(`${from} could not be restored: ${(fault as Error).message}`, { cause: fault });
  } finally {
    unlock();
  }
}

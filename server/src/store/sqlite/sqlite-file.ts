import { closeSync, existsSync, mkdirSync, openSync, readSync, realpathSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

/** Tells the operator of something that needs no stopping for. */
export type Warn = (message: string) => void;

/** A link is followed, since SQLite keeps the WAL beside the real file. */
export function sqliteFile(dataDir: string): string {
  const file = join(dataDir, 'hairpin.db');
  return existsSync(file) ? realpathSync(file) : file;
}

/** The time, for a file's name. */
export const timestamp = (): string => new Date().toISOString().replaceAll(':', '');

const SQLITE_BUSY = 5;
const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;

/** The low byte is the kind of fault, and the rest is its detail. */
const codeOf = (fault: unknown): number => ((fault as { errcode?: number }).errcode ?? 0) & 0xff;
const isBusy = (fault: unknown): boolean => codeOf(fault) === SQLITE_BUSY;
export const isCorrupt = (fault: unknown): boolean => [SQLITE_CORRUPT, SQLITE_NOTADB].includes(codeOf(fault));

function makeDataDir(dataDir: string): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
}

/** For commands that should not quietly make an empty database in the wrong place. */
export function requireSqliteFile(dataDir: string): void {
  if (!existsSync(sqliteFile(dataDir)))
    throw new Error(`There is no database in ${dataDir}. Name its folder with --data-dir.`);
}

/**
 * Keeps a second server, or a restore, off this folder. Returns the release, or nothing if the folder is taken. The
 * lock is an open transaction on a file of its own: the system frees it when the process dies, and it leaves the
 * database free for a backup.
 */
export function lockDataDir(dataDir: string): (() => void) | undefined {
  makeDataDir(dataDir);
  const lock = new DatabaseSync(join(dataDir, 'server.lock'));
  try {
    // With no journal it writes nothing, so a full disk does not stop it.
    lock.exec('pragma busy_timeout = 500; pragma journal_mode = memory; begin exclusive');
  } catch (fault) {
    lock.close();
    if (isBusy(fault)) return undefined;
    throw fault;
  }
  return () => lock.close();
}

/** Nothing if it is not a SQLite file. Call it before opening the database: closing a file drops this process's locks on it. */
export function readHeader(file: string): { readonly pageSize: number; readonly wal: boolean } | undefined {
  const header = Buffer.alloc(20);
  const descriptor = openSync(file, 'r');
  readSync(descriptor, header);
  closeSync(descriptor);
  if (header.toString('latin1', 0, 16) !== 'SQLite format 3\0') return undefined;
  const size = header.readUInt16BE(16);
  return { pageSize: size === 1 ? 65_536 : size, wal: header[18] === 2 };
}

/**
 * SQLite lays any WAL that it finds over the file beside it, which undoes or ruins a copy put there by hand after a
 * kill. Neither a backup nor a database at rest is in WAL mode, so a WAL beside one of those is another database's.
 */
export function hasStaleWal(file: string): boolean {
  const filled = (path: string): boolean => Boolean(statSync(path, { throwIfNoEntry: false })?.size);
  // A header that cannot be read is left to SQLite, which may find a sound one in the WAL.
  return filled(`${file}-wal`) && (!filled(file) || readHeader(file)?.wal === false);
}

/** Moves the WAL into the file. The last connection to close also leaves WAL mode, which removes the WAL. */
function checkpoint(database: DatabaseSync): void {
  try {
    if (database.isTransaction) database.exec('rollback');
    database.exec('pragma busy_timeout = 0; pragma wal_checkpoint(passive); pragma journal_mode = delete');
  } catch (fault) {
    if (!isBusy(fault)) throw fault;
  }
}

export interface OpenSqlite {
  readonly database: DatabaseSync;
  /** Checkpoints first. It also runs if the process exits without it. */
  close(): void;
}

/** FULL makes each commit reach the disk before anyone is shown the move. On macOS only a full fsync does. */
const SETTINGS = `
  pragma busy_timeout = 2000; pragma foreign_keys = on;
  pragma synchronous = full; pragma fullfsync = on; pragma checkpoint_fullfsync = on;`;

/** Entering WAL mode waits for readers, and a backup of a stopped server's database may be under way. */
const ENTER_WAL = 'pragma busy_timeout = 60000; pragma journal_mode = wal; pragma busy_timeout = 2000';

export function openSqlite(dataDir: string, warn: Warn, serving = false): OpenSqlite {
  makeDataDir(dataDir);
  const file = sqliteFile(dataDir);
  if (hasStaleWal(file)) {
    const kept = `${file}-wal.stale-${timestamp()}`;
    renameSync(`${file}-wal`, kept);
    warn(`The WAL beside ${file} belongs to an earlier database, and was moved to ${kept}`);
  }
  const database = new DatabaseSync(file);
  try {
    database.exec(serving ? SETTINGS + ENTER_WAL : SETTINGS);
  } catch (fault) {
    database.close();
    const advice = isCorrupt(fault) ? ' "hairpin restore FILE" puts a backup in its place.' : '';
    throw new Error(`${file} could not be opened: ${(fault as Error).message}.${advice}`, { cause: fault });
  }
  function close(): void {
    process.off('exit', close);
    try {
      checkpoint(database);
    } catch (fault) {
      warn(`${file} could not be checkpointed (${(fault as Error).message}). Keep ${file}-wal with it.`);
    }
    database.close();
  }
  // First, since a logger that flushes to a closed terminal throws, and later listeners are then skipped.
  process.prependListener('exit', close);
  return { database, close };
}

import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';

export const sqliteFile = (dataDir: string): string => join(dataDir, 'hairpin.db');

export function makeDataDir(dataDir: string): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
}

/** For commands that should not quietly make an empty database in the wrong place. */
export function requireSqliteFile(dataDir: string): void {
  if (!existsSync(sqliteFile(dataDir)))
    throw new Error(`There is no database in ${dataDir}. Name its folder with --data-dir.`);
}

/**
 * Keeps a second server off this folder, and returns the release. The lock is an open transaction on a file of its
 * own: the system frees it when the process dies, and it leaves the database free for a backup.
 */
export function lockDataDir(dataDir: string): () => void {
  makeDataDir(dataDir);
  const lock = new Sqlite(join(dataDir, 'server.lock'));
  try {
    lock.exec('pragma busy_timeout = 500; begin exclusive');
  } catch (fault) {
    if ((fault as { code?: string }).code !== 'SQLITE_BUSY') throw fault;
    throw new Error(`Another Hairpin server is using ${dataDir}. Stop it, or give this one its own --data-dir.`);
  }
  return () => {
    lock.exec('rollback');
    lock.close();
  };
}

/** A consistent copy, taken while the server goes on writing. */
export function backUp(dataDir: string, to: string): void {
  requireSqliteFile(dataDir);
  if (existsSync(to)) throw new Error(`${to} already exists. Choose another name.`);
  const database = new Sqlite(sqliteFile(dataDir));
  database.exec('pragma busy_timeout = 5000');
  database.prepare('vacuum into ?').run(to);
  database.close();
}

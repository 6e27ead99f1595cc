import { statSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { isNewer } from '../schema/migrations';
import { isCorrupt, readHeader } from './sqlite-file';

/** The file is not one to restore, and the message says why. */
export class BadCopy extends Error {}

const DAMAGED = 'This copy is damaged or cut short.';

/** Every version of the database has these. */
const TABLES = ['kysely_migration', 'rooms', 'links', 'races', 'steps'];

function inspect(column: (query: string) => unknown[]): number {
  if (column('pragma integrity_check(1)')[0] !== 'ok') throw new BadCopy(DAMAGED);
  const tables = column('select name from sqlite_master');
  if (tables.length === 0)
    throw new BadCopy('This database is empty. If it came from a data folder, put its -wal file beside it.');
  if (!TABLES.every((name) => tables.includes(name))) throw new BadCopy('This is not a Hairpin database.');
  if (isNewer(column('select name from kysely_migration').map(String)))
    throw new BadCopy('This copy was written by a newer version of Hairpin. Upgrade first.');
  return Number(column('select count(*) from rooms')[0]);
}

/** Checks that this version can serve a file, and counts its rooms. It moves the file's WAL into it, so give it a copy. */
export function checkCopy(file: string): number {
  const header = readHeader(file);
  if (!header) throw new BadCopy('This is not a SQLite database.');
  // SQLite reads the missing end of a last page as zeros, and finds nothing wrong.
  if (statSync(file).size % header.pageSize !== 0) throw new BadCopy(DAMAGED);
  try {
    using sqlite = new DatabaseSync(file);
    sqlite.exec('pragma journal_mode = delete');
    return inspect((query) => sqlite.prepare(query).all().flatMap(Object.values));
  } catch (fault) {
    throw isCorrupt(fault) ? new BadCopy(DAMAGED) : fault;
  }
}

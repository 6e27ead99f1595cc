import { copyFileSync, cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { scratch } from '../../testing/command';
import { sqliteFile } from '../sqlite/sqlite-file';

/** The released version 2, with two rooms in it. */
export const RELEASED = join(__dirname, '../fixtures/v2.db');

/** Returns what makes a new folder, with a copy of a database in it if one is named. All go when the tests end. */
export function useFolders() {
  const root = scratch();
  let count = 0;
  afterAll(() => rmSync(root, { recursive: true }));
  return (database) => {
    const folder = join(root, String(count++));
    mkdirSync(folder);
    if (database) copyFileSync(database, sqliteFile(folder));
    return folder;
  };
}

export function change(file, statements) {
  using sqlite = new DatabaseSync(file);
  sqlite.exec(statements);
}

/** Reads a copy of the file, with its WAL only if asked, so that reading changes nothing. */
export function readRows(file, query, { wal = false } = {}) {
  const folder = scratch();
  try {
    for (const suffix of wal ? ['', '-wal'] : ['']) copyFileSync(file + suffix, sqliteFile(folder) + suffix);
    using sqlite = new DatabaseSync(sqliteFile(folder));
    return sqlite.prepare(query).all();
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The first column. */
export const read = (...args) => readRows(...args).map((row) => Object.values(row)[0]);

export const roomsIn = (file, options) => read(file, 'select id from rooms order by id', options);

/** Leaves the folder as a kill would: the released rooms in the file, and the room `late` only in the WAL. */
export function killedFolder(folder) {
  const live = scratch();
  copyFileSync(RELEASED, sqliteFile(live));
  const sqlite = new DatabaseSync(sqliteFile(live));
  sqlite.exec(`
    pragma journal_mode = wal;
    insert into rooms select 'late', 0, null, 0, 1, used_at, doc from rooms limit 1`);
  cpSync(live, folder, { recursive: true });
  sqlite.close();
  rmSync(live, { recursive: true });
  return folder;
}

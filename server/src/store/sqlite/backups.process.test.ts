import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hairpin, serve } from '../../testing/command';
import { Guest } from '../../testing/guest';
import { connect } from '../connect';
import { change, killedFolder, RELEASED, roomsIn, useFolders } from '../testing/files';
import { backUp, restore } from './backups';
import { readHeader, sqliteFile } from './sqlite-file';

const folder = useFolders();
const released = readFileSync(RELEASED);

const contents = (dataDir) =>
  Object.fromEntries(
    readdirSync(dataDir)
      .filter((name) => !/lock|shm/.test(name))
      .map((name) => [name, readFileSync(join(dataDir, name), 'base64')]),
  );

function fileOf(bytes, statements) {
  const file = join(folder(), 'copy.db');
  writeFileSync(file, bytes);
  if (statements) change(file, statements);
  return file;
}

test('a backup is restored once the server has stopped, and the restore can be undone', async () => {
  const server = await serve();
  const run = (...args) => hairpin(args, { DATA_DIR: server.dataDir });
  try {
    const copy = join(folder(), 'copy.db');
    const ann = new Guest(server, 'Ann');
    const before = await ann.create();
    await run('backup', copy);
    const after = await ann.create();
    expect(await run('restore', copy)).toMatchObject({ status: 1, stderr: expect.stringContaining('is running') });

    await server.kill();
    const restored = JSON.parse((await run('restore', copy, '--json')).stdout);
    const database = sqliteFile(server.dataDir);
    expect(restored).toEqual({ file: copy, database, rooms: 1, kept: expect.any(String) });
    expect(statSync(copy).mode & 0o777).toBe(0o600);
    await server.run();
    expect(await ann.post('join', { link: before })).toHaveProperty('reservation');
    expect(await ann.post('join', { link: after })).toMatchObject({ code: 'not-found' });

    await server.kill();
    expect((await run('restore', restored.kept)).stdout).toContain('Restored 2 rooms');
  } finally {
    await server.stop();
  }
});

describe('restore', () => {
  test.each([
    ['a missing file', () => join(folder(), 'none.db'), 'no such file'],
    ['a folder', () => folder(), 'not a file'],
    ['an empty file', () => fileOf(''), 'not a SQLite database'],
    ['text', () => fileOf('-- PostgreSQL database dump\n'.repeat(500)), 'not a SQLite database'],
    ['a copy that lacks a page', () => fileOf(released.subarray(0, -4096)), 'cut short'],
    ['a copy that lacks a byte', () => fileOf(released.subarray(0, -1)), 'cut short'],
    ['a copy with a garbled page', () => fileOf(Buffer.from(released).fill(255, 24_576, 28_672)), 'damaged'],
    ['another program’s database', () => fileOf('', 'create table rooms (id)'), 'not a Hairpin database'],
    ['a file without its WAL', () => fileOf('', 'pragma journal_mode = wal'), 'put its -wal file beside it'],
    ['a newer version', () => fileOf(released, "insert into kysely_migration values ('999', '')"), 'newer version'],
  ])('refuses %s, and changes nothing', async (_, file, reason) => {
    const dataDir = killedFolder(folder());
    const before = contents(dataDir);
    await expect(restore(dataDir, file())).rejects.toThrow(reason);
    expect(contents(dataDir)).toEqual(before);
  });

  test.each([
    ['with the WAL that a kill left', () => {}],
    ['although it is damaged', (file) => writeFileSync(file, 'No longer a database')],
  ])('keeps what it replaces byte for byte, %s', async (_, damage) => {
    const dataDir = killedFolder(folder());
    damage(sqliteFile(dataDir));
    const before = contents(dataDir);
    const { kept } = await restore(dataDir, RELEASED);
    expect(contents(dirname(kept))).toEqual(before);
    expect(readFileSync(sqliteFile(dataDir)).equals(released)).toBe(true);
    expect(existsSync(`${sqliteFile(dataDir)}-wal`)).toBe(false);
  });

  test('run twice, it still has the first database', async () => {
    const dataDir = killedFolder(folder());
    const [first, second] = [await restore(dataDir, RELEASED), await restore(dataDir, RELEASED)];
    expect(roomsIn(first.kept, { wal: true })).toContain('late');
    expect(roomsIn(second.kept)).toEqual(roomsIn(RELEASED));
  });

  test('takes a data folder’s file with its WAL into a new folder, and leaves both as they were', async () => {
    const [from, dataDir] = [killedFolder(folder()), join(folder(), 'new')];
    const before = contents(from);
    expect(await restore(dataDir, sqliteFile(from))).toMatchObject({ rooms: 3, kept: null });
    expect(roomsIn(sqliteFile(dataDir))).toContain('late');
    expect(statSync(sqliteFile(dataDir)).mode & 0o777).toBe(0o600);
    expect(contents(from)).toEqual(before);
  });
});

describe('backup', () => {
  test('of a stopped server’s database does not keep the server from starting', async () => {
    const dataDir = folder(RELEASED);
    const read = `const db = new (require('node:sqlite').DatabaseSync)(process.argv[1]);
      db.exec('begin; select * from rooms');
      console.log('Reading');
      setTimeout(() => db.exec('commit'), 200);`;
    await once(spawn(process.execPath, ['-e', read, sqliteFile(dataDir)]).stdout, 'data');
    const db = await connect({ dataDir });
    expect(readHeader(sqliteFile(dataDir)).wal).toBe(true);
    await db.destroy();
  });

  test('leaves nothing behind if it fails', async () => {
    const dataDir = folder(fileOf(Buffer.from(released).fill(255, 24_576)));
    const to = folder();
    await expect(backUp(dataDir, join(to, 'copy.db'))).rejects.toThrow('malformed');
    expect(readdirSync(to)).toEqual([]);
  });

  test('replaces no file, and names a folder that is missing', async () => {
    const dataDir = folder(RELEASED);
    await expect(backUp(dataDir, fileOf('Last week'))).rejects.toThrow('already exists');
    await expect(backUp(dataDir, join(dataDir, 'none', 'copy.db'))).rejects.toThrow('its folder does not exist');
  });
});

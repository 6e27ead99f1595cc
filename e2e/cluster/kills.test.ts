import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '../../server/src/store/connect';
import { MIGRATIONS } from '../../server/src/store/schema/migrations';
import { restore } from '../../server/src/store/sqlite/backups';
import { sqliteFile } from '../../server/src/store/sqlite/sqlite-file';
import { killedFolder, RELEASED, read, roomsIn, useFolders } from '../../server/src/store/testing/files';
import { FULL_BUILD } from '../../server/src/testing/command';

const folder = useFolders();

/** Runs the command, and has strace signal it on its nth such system call. False if it never made that many. */
async function cutShort(args, dataDir, calls, n, signal) {
  const trace = ['-D', '-f', '-o', '/dev/null', '-e', `trace=${calls}`];
  const inject = ['-e', `inject=${calls}:signal=${signal}:when=${n}`];
  // strace counts each thread's calls apart.
  const env = { PATH: process.env.PATH, DATA_DIR: dataDir, UV_THREADPOOL_SIZE: '1' };
  const child = spawn('strace', [...trace, ...inject, process.execPath, FULL_BUILD, ...args], { env });
  let stderr = '';
  child.stderr.on('data', (text) => {
    stderr += text;
    if (text.includes('"Started"')) child.kill('SIGTERM');
  });
  const [status] = await once(child, 'close');
  if (status === 1) throw new Error(stderr);
  return status !== 0;
}

/** Tries each such call in turn, on a fresh folder each time. Returns how many there were. */
async function atEvery(calls, { prepare, args, check, signal = 'KILL' }) {
  for (let n = 1; ; n++) {
    const dataDir = prepare();
    const cut = await cutShort(args(dataDir), dataDir, calls, n, signal);
    await check(dataDir);
    if (!cut) return n - 1;
  }
}

/** Starts on the folder as a server would, and stops. */
async function reopened(dataDir) {
  await (await connect({ dataDir }, { warn() {} })).destroy();
  const file = sqliteFile(dataDir);
  expect(read(file, 'pragma integrity_check')).toEqual(['ok']);
  expect(read(file, 'select name from kysely_migration order by name')).toEqual(Object.keys(MIGRATIONS));
  return file;
}

const everything = (file) =>
  read(file, "select name from sqlite_master where type = 'table' order by name").map((table) => [
    table,
    read(file, `select count(*) from ${table}`),
  ]);

test.each([
  ['an empty folder', undefined],
  ['version 2', RELEASED],
])('killed at any sync of starting on %s, or of stopping, the server starts again', async (_, database) => {
  const whole = everything(await reopened(folder(database)));
  const syncs = await atEvery('fsync,fdatasync', {
    prepare: () => folder(database),
    args: () => ['serve', '--host', '127.0.0.1', '--port', '0'],
    check: async (dataDir) => expect(everything(await reopened(dataDir))).toEqual(whole),
  });
  expect(syncs).toBeGreaterThan(5);
});

const [OLD, NEW] = [[...roomsIn(RELEASED), 'late'].toSorted(), roomsIn(RELEASED)];

test.each(['fsync,fdatasync', '/^rename', '/^unlink'])(
  'a restore killed at any %s leaves the old database, or the new one with the old one kept',
  async (calls) => {
    const seen = new Set();
    const kills = await atEvery(calls, {
      prepare: () => killedFolder(folder()),
      args: () => ['restore', RELEASED],
      async check(dataDir) {
        const rooms = roomsIn(await reopened(dataDir));
        expect([OLD, NEW]).toContainEqual(rooms);
        seen.add(rooms.length);
        const kept = readdirSync(dataDir).find((name) => /^replaced-[\dT.-]+Z$/.test(name));
        if (kept || !rooms.includes('late'))
          expect(roomsIn(sqliteFile(join(dataDir, kept)), { wal: true })).toEqual(OLD);
        await restore(dataDir, RELEASED);
        expect(readdirSync(dataDir).join()).not.toContain('partial');
      },
    });
    expect(kills).toBeGreaterThan(1);
    expect(seen).toContain(NEW.length);
  },
);

test.each([
  ['KILL', 'pwrite64'],
  ['KILL', 'fsync,fdatasync'],
  ['INT', 'fsync,fdatasync'],
])('a backup sent SIG%s at any %s is whole or absent', async (signal, calls) => {
  const kills = await atEvery(calls, {
    signal,
    prepare: () => killedFolder(folder()),
    args: (dataDir) => ['backup', join(dataDir, 'copy.db')],
    async check(dataDir) {
      const copy = join(dataDir, 'copy.db');
      if (existsSync(copy)) expect([roomsIn(copy), read(copy, 'pragma integrity_check')]).toEqual([OLD, ['ok']]);
      if (signal === 'INT') expect(readdirSync(dataDir).join()).not.toContain('partial');
      expect(roomsIn(await reopened(dataDir))).toEqual(OLD);
    },
  });
  expect(kills).toBeGreaterThan(0);
});

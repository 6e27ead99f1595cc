import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { road } from '@hairpin/shared/track/testing/files';
import { sqliteFile } from '../../server/src/store/sqlite/sqlite-file';
import { RELEASED, roomsIn, useFolders } from '../../server/src/store/testing/files';
import { FULL_BUILD, serve } from '../../server/src/testing/command';
import { Guest } from '../../server/src/testing/guest';
import { startPostgres } from './testing/daemons';

// A limit on the size of a process's files stands in for the disk.
const folder = useFolders();
const started = [];
const keep = async (starting) => started[started.push(await starting) - 1];
afterEach(() => Promise.all(started.splice(0).map((part) => part.stop())));

const health = async (server) => (await fetch(`${server.url}/healthz`)).status;

async function untilWell(server) {
  while ((await health(server)) !== 200) await setTimeout(100);
}

test('/healthz fails while the disk is full, and recovers by itself', async () => {
  const server = await keep(serve([], { entry: FULL_BUILD }));
  const limit = (bytes) => execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
  const ann = new Guest(server, 'Ann');
  limit(statSync(`${sqliteFile(server.dataDir)}-wal`).size + 100_000);
  let made = 0;
  while (await ann.create()) made++;
  expect(await health(server)).toBe(503);
  limit('unlimited');
  await untilWell(server);
  expect(await ann.create()).toEqual(expect.any(String));
  await server.kill('SIGTERM');
  expect(roomsIn(sqliteFile(server.dataDir))).toHaveLength(made + 1);
});

test('/healthz fails once PostgreSQL has been missed, and recovers by itself', async () => {
  const postgres = await keep(startPostgres());
  const server = await keep(serve(['--database-url', postgres.url], { entry: FULL_BUILD }));
  expect(await health(server)).toBe(200);
  await postgres.kill();
  expect(await new Guest(server, 'Ann').create()).toBeUndefined();
  expect(await health(server)).toBe(503);
  await postgres.run();
  await untilWell(server);
});

test.each([
  ['backup', ['backup', 'new.db']],
  ['restore', ['restore', RELEASED]],
  ['print', ['print', 'teacup', '-o', 'old']],
  ['import', ['import', 'road.json', '-o', 'old']],
])('%s, on a full disk, says so and leaves every file as it was', (_, args) => {
  const cwd = folder(RELEASED);
  writeFileSync(join(cwd, 'old'), 'Last week');
  writeFileSync(join(cwd, 'road.json'), JSON.stringify(road('20,0 40,0 40,30 0,30 0,0')));
  const files = () =>
    readdirSync(cwd).flatMap((name) => (name === 'server.lock' ? [] : [name, readFileSync(join(cwd, name), 'base64')]));
  const before = files();
  const options = { cwd, env: { PATH: process.env.PATH, DATA_DIR: '.' }, encoding: 'utf8' };
  const run = spawnSync('prlimit', ['--fsize=100', process.execPath, FULL_BUILD, ...args], options);
  expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/could not be (written|restored)/) });
  expect(files()).toEqual(before);
});

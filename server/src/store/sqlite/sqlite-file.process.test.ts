import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { sql } from 'kysely';
import { hairpin, serve } from '../../testing/command';
import { Guest } from '../../testing/guest';
import { connect } from '../connect';
import { killedFolder, RELEASED, roomsIn, useFolders } from '../testing/files';
import { sqliteFile } from './sqlite-file';

const folder = useFolders();

test('commits and checkpoints wait for the disk itself', async () => {
  const db = await connect({ dataDir: folder() });
  const settings = { journal_mode: 'wal', synchronous: 2, fullfsync: 1, checkpoint_fullfsync: 1 };
  for (const [name, value] of Object.entries(settings))
    expect((await sql.raw(`pragma ${name}`).execute(db)).rows).toEqual([{ [name]: value }]);
  await db.destroy();
});

describe('hairpin.db alone holds everything', () => {
  let server;
  afterEach(() => server?.stop());

  async function withRoom(launch) {
    server = await serve([], launch);
    await new Guest(server, 'Ann').create();
  }

  function expectWhole() {
    expect(roomsIn(sqliteFile(server.dataDir))).toHaveLength(1);
    expect(readdirSync(server.dataDir).filter((name) => name.startsWith('hairpin'))).toEqual(['hairpin.db']);
  }

  test.each(['SIGINT', 'SIGHUP'])('after %s', async (signal) => {
    await withRoom();
    await server.kill(signal);
    expectWhole();
  });

  test('after a stop that hangs, and a second Ctrl-C', async () => {
    const hang = `import { matchMaker } from '${pathToFileURL('node_modules/@colyseus/core/build/index.mjs')}';
      process.once('SIGUSR2', () => {
        matchMaker.driver.shutdown = () => new Promise(() => console.log('Hanging'));
        process.kill(process.pid, 'SIGINT');
      })`;
    await withRoom({
      node: ['--import', `data:text/javascript,${encodeURIComponent(hang)}`],
    });
    const hanging = new Promise((now) => server.child.stdout.on('data', (text) => text.includes('Hanging') && now()));
    server.child.kill('SIGUSR2');
    await hanging;
    await server.kill('SIGINT');
    expectWhole();
  });

  test.each(['rooms', 'backup'])('after a kill, once "%s" has opened it', async (command) => {
    const dataDir = killedFolder(folder());
    expect(roomsIn(sqliteFile(dataDir))).not.toContain('late');
    expect(await hairpin([command], { DATA_DIR: dataDir }, { cwd: folder() })).toMatchObject({ status: 0, stderr: '' });
    expect(roomsIn(sqliteFile(dataDir))).toContain('late');
    expect(readdirSync(dataDir)).toEqual(['hairpin.db']);
  });
});

describe('a copy put over hairpin.db by hand after a kill', () => {
  async function stopped() {
    const dataDir = folder(RELEASED);
    await (await connect({ dataDir })).destroy();
    return sqliteFile(dataDir);
  }

  test.each([
    ['a backup', () => RELEASED],
    ['a stopped server’s file', stopped],
  ])('opens as it is, and the old WAL is kept: %s', async (_, copy) => {
    const dataDir = killedFolder(folder());
    const wal = readFileSync(`${sqliteFile(dataDir)}-wal`);
    copyFileSync(await copy(), sqliteFile(dataDir));
    const warn = jest.fn();
    await (await connect({ dataDir }, { warn })).destroy();
    expect(roomsIn(sqliteFile(dataDir))).toEqual(roomsIn(RELEASED));
    expect(readFileSync(/moved to (.+)/.exec(warn.mock.calls[0][0])[1]).equals(wal)).toBe(true);
  });
});

test('a damaged database is named, with the way to restore one', async () => {
  const dataDir = folder();
  writeFileSync(sqliteFile(dataDir), readFileSync(RELEASED).subarray(0, 50_000));
  await expect(connect({ dataDir })).rejects.toThrow(/hairpin.db could not be opened.*hairpin restore/);
});

test('the server takes up the WAL of its own database after a kill', async () => {
  const dataDir = killedFolder(folder());
  await (await connect({ dataDir })).destroy();
  expect(roomsIn(sqliteFile(dataDir))).toContain('late');
});

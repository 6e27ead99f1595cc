import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { freePort, hairpin, scratch, serve } from '../testing/command';
import { Guest } from '../testing/guest';

const folder = scratch();
const data = ['--data-dir', join(folder, 'data')];
const started = [];
const start = async (...args) => started[started.push(await serve(...args)) - 1];

afterAll(async () => {
  await Promise.all(started.map((server) => server.kill()));
  rmSync(folder, { recursive: true });
});

describe('a running server', () => {
  let server;
  let ann;
  let metricsPort;

  beforeAll(async () => {
    metricsPort = await freePort();
    server = await start([...data, '--metrics-port', String(metricsPort)]);
    ann = new Guest(server, 'Ann');
    await ann.join(await ann.create());
    await ann.start();
  });

  test('keeps a second one off its database', async () => {
    const second = await hairpin(['serve', '--port', '0', ...data]);
    expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining('Another Hairpin server is using') });
  });

  test('shows metrics only on their own port', async () => {
    expect(await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text()).toContain('hairpin_steps_total 1');
    expect(await (await fetch(`${server.url}/metrics`)).text()).not.toContain('hairpin_steps_total');
  });

  test('can be backed up, and the copy serves the same race', async () => {
    mkdirSync(join(folder, 'restored'));
    expect(await hairpin(['backup', join(folder, 'restored', 'hairpin.db'), ...data])).toMatchObject({ status: 0 });
    const again = Object.assign(new Guest(await start(['--data-dir', join(folder, 'restored')]), 'Ann'), {
      key: ann.key,
    });
    await again.join(ann.link);
    await again.until(() => again.prompt);
    expect(again.log.steps).toEqual(ann.log.steps);
  });

  test('lets the operator make a new host, once', async () => {
    const { rooms } = JSON.parse((await hairpin(['rooms', '--json', ...data])).stdout);
    expect(rooms).toMatchObject([{ status: 'racing', names: ['Ann'] }]);
    const { link } = JSON.parse((await hairpin(['rooms', rooms[0].id, '--json', ...data])).stdout);
    const [, play, pass] = /r\/(.+)#pass=(.+)/.exec(link);
    const ben = new Guest(server, 'Ben');
    await ben.join(play, { pass });
    expect(ben.room.host).toBe(ben.you.id);
    expect(await new Guest(server, 'Cat').join(play, { pass })).toMatchObject({ code: 'bad-pass' });
  });

  test('drains on SIGTERM, and has logged only JSON with no link in it', async () => {
    expect(await server.kill('SIGTERM')).toBe(0);
    await ann.until(() => !ann.connected);
    expect(ann.all('closed')).toEqual([]);
    expect(
      server.stderr
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).msg),
    ).toEqual(['Started', 'Stopping']);
    expect(server.stderr).not.toContain(ann.link);
  });
});

test('a database from a newer version is refused', async () => {
  const newer = ['--data-dir', join(folder, 'newer')];
  await (await start(newer)).kill('SIGTERM');
  new Sqlite(join(folder, 'newer', 'hairpin.db')).exec("insert into kysely_migration values ('999', '2099-01-01')");
  expect(await hairpin(['serve', ...newer])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('newer version'),
  });
});

describe('--share', () => {
  const args = ['--share', '--data-dir', join(folder, 'shared')];

  /** A folder for PATH that holds a stand-in for cloudflared. */
  function standIn(name, script) {
    mkdirSync(join(folder, name));
    writeFileSync(join(folder, name, 'cloudflared'), `#!${process.execPath}\n${script}`);
    chmodSync(join(folder, name, 'cloudflared'), 0o755);
    return { PATH: join(folder, name) };
  }

  test('says how to get cloudflared', async () => {
    const { status, stderr } = await hairpin(['serve', '--port', '0', ...args], { PATH: folder });
    expect([status, stderr]).toEqual([1, expect.stringContaining('brew install cloudflared')]);
  });

  test('passes on why a tunnel failed', async () => {
    const env = standIn(
      'failing',
      `console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no route')`,
    );
    expect(await hairpin(['serve', '--port', '0', ...args], env)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no route'),
    });
  });

  test('takes the tunnel’s address as the public one, and believes the addresses that it forwards', async () => {
    const env = standIn(
      'working',
      `fetch(process.argv[process.argv.indexOf('--url') + 1] + '/healthz').then(() => console.error('INF |  https://four-odd-words-here.trycloudflare.com  |'));
       setTimeout(() => {}, 20000);`,
    );
    const server = await start([...args, '--limit', 'requestsPerMinute=1'], { env });
    const site = (from) => fetch(`${server.url}/api/site`, { headers: { 'x-forwarded-for': from } });
    expect(await (await site('203.0.113.1')).json()).toEqual({
      publicUrl: 'https://four-odd-words-here.trycloudflare.com/',
    });
    expect([(await site('203.0.113.2')).status, (await site('203.0.113.1')).status]).toEqual([200, 429]);
    await server.kill('SIGTERM');
  });
});

import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CloseCode } from '@colyseus/core';
import { change } from '../../store/testing/files';
import { useCloudflared } from '../../testing/cloudflared';
import { freePort, hairpin, scratch, serve } from '../../testing/command';
import { Guest } from '../../testing/guest';
import { serveCommand } from './serve';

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
  change(join(folder, 'newer', 'hairpin.db'), "insert into kysely_migration values ('999', '2099-01-01')");
  expect(await hairpin(['serve', ...newer])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('newer version'),
  });
});

describe('settings', () => {
  const VARIABLES = serveCommand('').options.map(({ envVar }) => envVar);

  /** What the server would be started with. */
  function read(env, ...args) {
    const replaced = jest.replaceProperty(process, 'env', env);
    const command = serveCommand('')
      .exitOverride()
      .configureOutput({ writeErr() {} });
    try {
      return command
        .action(() => {})
        .parse(args, { from: 'user' })
        .opts();
    } finally {
      replaced.restore();
    }
  }

  test.each(['false', 'FALSE', '0', '0 ', 'no', 'Off', '', ' '])('SHARE=%j opens no tunnel', (SHARE) => {
    expect(read({ SHARE }).share).toBe(false);
  });

  test.each(['true', 'True', '1', 'yes', 'ON'])('SHARE=%j opens one', (SHARE) => {
    expect(read({ SHARE }).share).toBe(true);
  });

  test('the flag wins over the variable', () => {
    expect(read({ SHARE: 'false' }, '--share', '--port', '1')).toMatchObject({ share: true, port: 1 });
    expect(read({ SHARE: 'true' }, '--share=false').share).toBe(false);
  });

  test.each(['SHARE', 'TRUST_PROXY', 'PUBLIC_URL', 'PORT', 'LIMITS'])('%s=maybe is refused by name', (variable) => {
    expect(() => read({ [variable]: 'maybe' })).toThrow(`value 'maybe' from env '${variable}' is invalid`);
  });

  test.each(VARIABLES)('an empty %s is as good as none', (variable) => {
    expect(read({ [variable]: '' })).toEqual(read({}));
  });

  test('so is an empty flag', () => {
    expect(read({}, '--metrics-host', '', '--public-url', '')).toEqual(read({}));
  });

  test('letter case does not matter', () => {
    expect(read({ TRUST_PROXY: 'False', PUBLIC_URL: 'HTTPS://Race.example.org' })).toMatchObject({
      trustProxy: 0,
      publicUrl: 'https://race.example.org/',
    });
    expect(read({ TRUST_PROXY: 'Loopback, 10.0.0.0/8' }).trustProxy).toBe('loopback, 10.0.0.0/8');
  });
});

describe('--share', () => {
  const standIn = useCloudflared();
  const share = (name, flags = [], env = {}) =>
    start(['--share', '--data-dir', join(folder, name), ...flags], { env: { ...standIn.env, ...env } });
  const messages = ({ stderr }) => stderr.match(/(?<="msg":")\w+/g);

  test('says how to get cloudflared', async () => {
    const args = ['serve', '--port', '0', '--host', '127.0.0.1', '--share', '--data-dir', join(folder, 'missing')];
    const { status, stderr } = await hairpin(args, { PATH: folder });
    expect([status, stderr]).toEqual([1, expect.stringContaining('brew install cloudflared')]);
  });

  test('stops the server properly when the tunnel fails, and passes on why', async () => {
    const server = await share('failing');
    const ann = new Guest(server, 'Ann');
    await ann.join(await ann.create());
    const farewell = new Promise((left) => ann.socket.onLeave(left));
    const ended = once(server.child, 'close');
    (await standIn.next()).exit(
      'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no route',
    );
    expect(await ended).toEqual([1, null]);
    expect(await farewell).toBe(CloseCode.SERVER_SHUTDOWN);
    expect(server.stderr).toMatch(/hairpin: The tunnel could not be opened.*no route/);
  });

  test('believes the addresses that the tunnel forwards', async () => {
    const server = await share('forwarding', ['--limit', 'requestsPerMinute=1'], { TRUST_PROXY: '' });
    const ask = async (from) =>
      (await fetch(`${server.url}/api/site`, { headers: { 'x-forwarded-for': from } })).status;
    expect([await ask('203.0.113.1'), await ask('203.0.113.2'), await ask('203.0.113.1')]).toEqual([200, 200, 429]);
    await standIn.next();
    await server.kill('SIGTERM');
  });

  test.each(['SIGINT', 'SIGHUP'])(
    '%s, even twice, stops the server and a tunnel that is still opening',
    async (signal) => {
      const server = await share(signal);
      const tunnel = await standIn.next();
      const ended = once(server.child, 'close');
      server.child.stderr.on('data', () => server.child.kill(signal));
      server.child.kill(signal);
      expect(await ended).toEqual([0, null]);
      await tunnel.ended;
      expect(messages(server)).toEqual(['Started', 'Stopping']);
    },
  );

  test('a server that is killed outright leaves no tunnel either', async () => {
    const server = await share('killed');
    const tunnel = await standIn.next();
    await server.kill('SIGKILL');
    await expect(tunnel.ended).resolves.toBeDefined();
  });
});

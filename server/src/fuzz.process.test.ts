import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect } from 'node:net';
import { requestSchemas } from '@hairpin/shared/protocol/api';
import { commandSchema } from '@hairpin/shared/protocol/commands';
import * as fc from 'fast-check';
import { scratch, serve } from './testing/command';
import { Guest } from './testing/guest';

// A process of its own, so that dying is something that this test can see.
const dataDir = scratch();
let server;

beforeAll(async () => {
  const roomy = 'messagesPerSecond=100000,wrongGuessesPerMinute=100000,requestsPerMinute=100000';
  server = await serve(['--data-dir', dataDir, '--bot-pace', '0', '--limit', roomy]);
});

afterEach(async () => {
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect(server.stderr.split('\n').filter((line) => line && !line.includes('"level":30'))).toEqual([]);
});

afterAll(async () => {
  await server.kill();
  rmSync(dataDir, { recursive: true });
});

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 7, numRuns });

const AWKWARD = ['', '__proto__', 'constructor', '\u0000', '\ud800', '<script>', 0, -1, 1, 7, 1e21, true, null, [], {}];
const junk = (...real) =>
  fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...real, ...real, ...AWKWARD) },
    { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
  );
const withFields = (names, value) => fc.record(Object.fromEntries(names.map((name) => [name, value])));

async function host() {
  const guest = new Guest(server, 'Ann');
  await guest.join(await guest.create());
  await guest.do('add-bot', { level: 'easy' });
  return guest;
}

test('every command, with malformed fields, is answered in the lobby and in a race', async () => {
  const ann = await host();
  const value = junk(ann.you.id, ann.seat.id, ann.room.seats[1].id, 'easy');
  const commands = commandSchema.def.options
    .map(({ shape: { type, ...fields } }) => [type.def.values[0], Object.keys(fields)])
    .filter(([type]) => type !== 'delete-room');
  for (const racing of [false, true]) {
    for (const [type, fields] of commands) {
      if (racing && ann.room.status !== 'racing') await ann.do('start');
      const replies = await Promise.all(
        (await sample(withFields(fields, value), fields.length ? 25 : 1)).map((body) => ann.do(type, body)),
      );
      for (const reply of replies) expect(reply.ok || (reply.code !== 'fault' && reply.reason.length > 0)).toBe(true);
    }
  }
  const moves = await sample(fc.oneof(value, fc.array(value, { maxLength: 4 })), 200);
  for (const move of moves) ann.socket.send('move', move);
  await ann.until(() => ann.all('refused').length === moves.length);
  await ann.leave();
});

test('frames that are not messages close at most their own socket', async () => {
  const ann = await host();
  const frame = fc
    .tuple(fc.integer({ min: 9, max: 23 }), fc.uint8Array({ maxLength: 12 }))
    .map(([code, rest]) => [code, ...rest]);
  const named = (type) => [13, 0xa0 + type.length, ...Buffer.from(type)];
  for (const bytes of [[], [13], [13, 0xcb], named('constructor'), named('__proto__'), ...(await sample(frame, 60))]) {
    const eve = new Guest(server, 'Eve');
    await eve.join(ann.you.watchLink);
    eve.socket.connection.send(Uint8Array.from(bytes));
    await eve.leave();
  }
  expect(await ann.do('start')).toEqual({ ok: true });
  await ann.leave();
});

test('every route answers a malformed body with a reason', async () => {
  const ann = await host();
  const routes = [
    ...Object.entries(requestSchemas).map(([path, { shape }]) => [path, Object.keys(shape)]),
    ['tracks', ['format', 'version', 'name', 'shape']],
  ];
  for (const [path, fields] of routes) {
    const value = junk(ann.link, ann.key, 'hairpin-track', [ann.link]);
    const bodies = fc.oneof(
      withFields(fields, value).map((body) => JSON.stringify(body)),
      fc.string(),
      fc.json({ maxDepth: 2 }),
    );
    for (const body of await sample(bodies, 40)) {
      const response = await fetch(`${server.url}/api/${path}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      });
      expect(response.status).toBeLessThan(500);
      expect(response.ok || typeof (await response.json()).reason === 'string').toBe(true);
    }
  }
  await ann.leave();
});

test('malformed requests and upgrades do no harm', async () => {
  const path = fc.constantFrom(
    '/api/tracks/%',
    '/api/tracks/%00',
    '//[.js',
    '*',
    'http://[/',
    '/a/b?sessionId=__proto__',
    '/a/constructor?x',
    '/../../etc/passwd.txt',
    '/%c0.js',
    '/api/site',
  );
  const hostHeader = fc.constantFrom('[', 'a b', '', ':::', '"><script>', 'localhost');
  const upgrade =
    'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n';
  const extra = fc.constantFrom(
    '',
    upgrade,
    `${upgrade}Origin: ][\r\n`,
    'X-Forwarded-For: ,,\r\n',
    'Range: bytes=9-1\r\n',
  );
  for (const [target, name, headers] of await sample(fc.tuple(path, hostHeader, extra), 120)) {
    const socket = connect(server.port, '127.0.0.1').on('error', () => {});
    socket.resume().end(`GET ${target} HTTP/1.1\r\nHost: ${name}\r\n${headers}\r\n`);
    await once(socket, 'close');
  }
  expect(server.child.exitCode).toBeNull();
});

import { once } from 'node:events';
import { WebSocket } from 'ws';
import { useServer } from '../testing/server';

const site = useServer({
  limits: {
    messagesPerSecond: 50,
    sendBufferBytes: 50_000,
    socketsPerAddress: 45,
    roomsPerHour: 8,
    uploadsPerHour: 3,
    uploadBytes: 2000,
    wrongGuessesPerMinute: 3,
  },
});

const post = (path, body, headers) =>
  fetch(`${site.url}/api/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
  });

/** The HTTP status that opening a reserved socket gets. */
async function upgrade(guest, link, options) {
  const { processId, roomId, sessionId } = (await guest.post('join', { link })).reservation;
  const socket = new WebSocket(
    `${site.url.replace('http', 'ws')}/${processId}/${roomId}?sessionId=${sessionId}`,
    options,
  );
  const status = await new Promise((done) => {
    socket
      .on('open', () => done(101))
      .on('unexpected-response', (_, response) => done(response.statusCode))
      .on('error', () => {});
  });
  return { status, socket };
}

test('pages carry a strict policy and no referrer, and a preview that names no room', async () => {
  const response = await fetch(`${site.url}/w/abc/races/2`);
  expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'self';(?!.*unsafe)/);
  expect(response.headers.get('referrer-policy')).toBe('no-referrer');
  expect(await response.text()).toMatch(/<base href="..\/..\/..\/">.*og:title/);
});

test('Colyseus’s own matchmaking routes are not there', async () => {
  expect((await fetch(`${site.url}/matchmake/create/room`, { method: 'POST' })).status).toBe(404);
});

test('a socket opened by another site is refused', async () => {
  const [ann] = await site.room('Ann');
  expect((await upgrade(ann, ann.link, { origin: 'https://elsewhere.example' })).status).toBe(403);
  const { status, socket } = await upgrade(ann, ann.link, { origin: site.url });
  expect(status).toBe(101);
  socket.terminate();
});

test('forty people behind one address get in, and the sockets past the limit do not', async () => {
  const [ann] = await site.room('Ann');
  const crowd = Array.from({ length: 44 }, (_, i) => site.guest(`Fan ${i}`));
  await Promise.all(crowd.map((guest) => guest.join(ann.you.watchLink)));
  await ann.until(() => ann.room.watching === 44);
  expect((await upgrade(ann, ann.link)).status).toBe(429);
});

test('a flood is refused and then cut off, an oversize message closes its socket, and the room plays on', async () => {
  const [ann, ben, cat] = await site.room('Ann', 'Ben', 'Cat');
  for (let i = 0; i < 400; i++) ben.socket.send('move', [0, 0, '']);
  cat.socket.send('do', { type: 'chat', text: 'x'.repeat(5000) });
  await Promise.all([ben, cat].map((guest) => guest.until(() => !guest.connected)));
  expect(ben.all('refused').map(({ reason }) => reason)).toContain('Too many messages at once. Slow down.');
  expect(await ann.do('start')).toEqual({ ok: true });
});

test('a client that does not read is dropped', async () => {
  const [ann] = await site.room('Ann');
  const { socket } = await upgrade(site.guest('Mute'), ann.you.watchLink);
  await ann.until(() => ann.room.watching === 1);
  const { matchMaker } = await import('@colyseus/core');
  const { ref } = matchMaker.getLocalRoomById(ann.socket.roomId).clients.at(-1);
  socket.pause();
  // More than the system's own buffers hold, as hours of racing would be.
  ref.send(Buffer.alloc(30_000_000));
  await Promise.all([once(ref, 'close'), ann.do('chat', { text: 'Hello?' })]);
  await ann.until(() => ann.room.watching === 0);
  expect(ann.connected).toBe(true);
  socket.terminate();
});

test('the server checks an uploaded track itself, and limits their size and number', async () => {
  const shape = { kind: 'map', rows: ['#####', '#S#F#', '#####'] };
  const walled = await post('tracks', JSON.stringify({ format: 'hairpin-track', version: 1, name: 'Walled', shape }));
  expect([walled.status, (await walled.json()).code]).toEqual([400, 'bad-track']);
  expect((await post('tracks', ' '.repeat(3000))).status).toBe(413);
  expect((await post('tracks', '{}')).status).toBe(400);
  expect((await post('tracks', '{}')).status).toBe(429);
});

test('new rooms are limited for each address, whatever address a client claims', async () => {
  const body = JSON.stringify({ key: 'k'.repeat(32) });
  const statuses = [];
  for (let i = 0; i < 9; i++)
    statuses.push((await post('rooms', body, { 'x-forwarded-for': `203.0.113.${i}` })).status);
  expect(statuses.at(-1)).toBe(429);
});

test('wrong links are limited', async () => {
  const codes = [];
  for (let i = 0; i < 4; i++) codes.push((await site.guest('Eve').join(`guess${i}`)).code);
  expect(codes).toEqual(['not-found', 'not-found', 'not-found', 'busy']);
});

import { BEAT_MS } from '@hairpin/shared/protocol/messages';
import { OFFLINE } from './api-client';
import { ReconnectingSocket } from './reconnecting-socket';
import { elapse, FakeServer, FakeSocket, refusal } from './testing/fake-server';

let server;
let listener;
let client;

beforeEach(() => {
  server = new FakeServer();
  listener = { joined: jest.fn(), room: jest.fn(), message: jest.fn(), dropped: jest.fn() };
  client = new ReconnectingSocket(server.connect, listener);
});

const status = () => client.connection.value;
const delays = () => server.attempts.slice(1).map(({ at }, n) => at - server.attempts[n].at);

async function online() {
  client.open();
  await elapse();
  server.socket.show();
  return server.socket;
}

test('it is online once it has seen the room, and says so once', async () => {
  client.open();
  await elapse();
  expect(status()).toBe('connecting');
  server.socket.show();
  server.socket.show();
  expect([status(), listener.room.mock.calls.length, listener.joined.mock.calls.length]).toEqual(['online', 2, 1]);
});

describe('back-off', () => {
  test('doubles up to 800 ms, and is 4 s after about a minute', async () => {
    server.answer = OFFLINE;
    client.open();
    await elapse(72_000);
    expect(delays()).toEqual([100, 200, 400, ...Array(78).fill(800), 4000, 4000]);
  });

  test.each([
    [0, 3000],
    [1, 5000],
  ])('is long at once if the server is busy, and varies: a draw of %d waits %d ms', async (draw, delay) => {
    Math.random.mockReturnValue(draw);
    server.answer = refusal('busy');
    client.open();
    await elapse(5000);
    expect(delays()).toEqual([delay]);
  });

  test('starts again after seeing the room, and not after a socket that only opened', async () => {
    client.open();
    await elapse();
    for (const delay of [100, 200]) {
      server.socket.drop();
      await elapse(delay);
    }
    server.socket.show();
    server.socket.drop();
    await elapse(1000);
    expect(delays()).toEqual([100, 200, 100]);
  });
});

describe('a silent socket', () => {
  test('is not one that beats, and beats go no further', async () => {
    const socket = await online();
    for (let beat = 0; beat < 5; beat++) {
      await elapse(BEAT_MS);
      socket.send('beat');
    }
    expect([socket.requests, listener.message.mock.calls]).toEqual([[], []]);
  });

  test('is pinged, and kept if it answers, even with a refusal', async () => {
    const socket = await online();
    await elapse(BEAT_MS + 500);
    socket.requests[0].reply(refusal('busy'));
    await elapse(BEAT_MS + 500);
    expect([status(), socket.closed, socket.commands('ping').length]).toEqual(['online', false, 2]);
  });

  test('is replaced if it does not answer', async () => {
    const socket = await online();
    await elapse(BEAT_MS + 2999);
    expect(status()).toBe('online');
    await elapse(1);
    expect([status(), socket.closed]).toEqual(['reconnecting', true]);
    await elapse(100);
    expect(server.socket).not.toBe(socket);
  });

  test('is replaced though it never showed the room', async () => {
    client.open();
    await elapse(BEAT_MS + 3100);
    expect(server.attempts).toHaveLength(2);
  });
});

describe('waking', () => {
  test('finds a dead socket in a second and a half', async () => {
    await online();
    client.wake();
    await elapse(1500);
    expect(status()).toBe('reconnecting');
  });

  test('cuts a wait short, and leaves no second attempt behind', async () => {
    server.answer = refusal('busy');
    client.open();
    await elapse(10);
    server.answer = undefined;
    client.wake();
    await elapse(5000);
    expect(delays()).toEqual([10]);
  });

  test('does not open what was closed', async () => {
    await online();
    client.close();
    client.wake();
    await elapse(60_000);
    expect([status(), server.attempts.length]).toEqual(['closed', 1]);
  });
});

describe('a refusal', () => {
  test.each(['offline', 'busy', 'unavailable', 'outdated'])('as %s is shown until a retry works', async (code) => {
    server.answer = refusal(code);
    client.open();
    await elapse();
    expect([status(), client.refusal.value.code]).toEqual(['reconnecting', code]);
    server.answer = undefined;
    await elapse(4000);
    server.socket.show();
    expect([status(), client.refusal.value]).toEqual(['online', undefined]);
  });

  test.each(['not-found', 'password', 'removed'])('as %s is final, until it is opened again', async (code) => {
    server.answer = refusal(code);
    client.open();
    await elapse(60_000);
    expect([status(), client.refusal.value.code, server.attempts.length]).toEqual(['closed', code, 1]);
    server.answer = undefined;
    await online();
    expect(status()).toBe('online');
  });

  test('that comes down an open socket is final too', async () => {
    const socket = await online();
    socket.send('closed', refusal('deleted'));
    await elapse(60_000);
    expect([status(), client.refusal.value.code, socket.closed]).toEqual(['closed', 'deleted', true]);
    expect(server.attempts).toHaveLength(1);
  });
});

describe('at a drop', () => {
  test('requests in flight are answered as offline, and nothing is kept for the next socket', async () => {
    const socket = await online();
    const inFlight = client.request({ type: 'start' });
    socket.drop();
    const meanwhile = client.request({ type: 'start' });
    client.move([0, 1, 'left']);
    expect([await inFlight, await meanwhile]).toEqual([OFFLINE, OFFLINE]);
    await elapse(100);
    server.socket.show();
    expect([status(), server.socket.requests, server.socket.moves]).toEqual(['online', [], []]);
  });

  test('a ping in flight does not count as a second failure', async () => {
    const socket = await online();
    client.wake();
    socket.drop();
    await elapse(1000);
    expect(delays()).toEqual([100]);
  });
});

test('a socket that opens after it was closed is thrown away', async () => {
  const late = new FakeSocket();
  server.answer = new Promise((resolve) => setTimeout(resolve, 500, late));
  client.open();
  client.close();
  await elapse(500);
  expect([status(), late.closed, jest.getTimerCount()]).toEqual(['closed', true, 0]);
});

import { OFFLINE } from './api-client';
import { Session } from './session';
import { elapse, FakeServer, refusal } from './testing/fake-server';

const RACING = { status: 'racing', race: 1 };
const YOU = { id: 'ann', playLink: 'link', now: 0, plans: {} };
const step = (car) => [{ type: 'moved', car }];
const race = (from, steps, number = 1) => ({
  race: number,
  setup: {},
  trackId: `track ${number}`,
  dice: { seedHash: `hash ${number}` },
  from,
  steps,
});

let server;
let environment;
let session;

beforeEach(async () => {
  server = new FakeServer();
  environment = {
    connect: server.connect,
    getTrack: jest.fn(async (id) => ({ ok: true, track: { id } })),
    hasVisited: () => false,
    saltFor: (seedHash) => `salt for ${seedHash}`,
    updateDiceRecord: jest.fn(),
    refreshSharedAddress: jest.fn(),
  };
  session = new Session({ link: 'link', pass: 'pass' }, environment);
  session.open();
  await elapse();
});

const syncs = () => server.socket.commands('sync').map(({ race, have }) => ({ race, have }));

async function answerSync(...args) {
  server.socket.send('race', race(...args));
  server.socket.requests.at(-1).reply({ ok: true });
  await elapse();
}

/** In race 1, with its first step. */
async function racing() {
  server.socket.show(RACING);
  await answerSync(0, [step(0)]);
}

async function reconnect(room = RACING) {
  server.socket.drop();
  await elapse(100);
  server.socket.show(room);
}

test('a lobby needs no sync', () => {
  server.socket.show();
  expect([session.live.value, syncs()]).toEqual([true, []]);
});

test('after a drop it asks only for the steps that it lacks, and cannot move until it has them', async () => {
  await racing();
  await reconnect();
  expect([syncs(), session.move(0, 1, 'left')]).toEqual([[{ race: 1, have: 1 }], false]);
  await answerSync(1, [step(1)]);
  expect([session.steps.value, session.move(0, 2, 'left')]).toEqual([[step(0), step(1)], true]);
  expect(server.socket.moves).toEqual([[0, 2, 'left']]);
});

test('joining again uses the latest link, not a spent pass, and asks where the server now is', async () => {
  server.socket.show();
  server.socket.send('you', YOU);
  expect(environment.refreshSharedAddress).not.toHaveBeenCalled();
  session.credentials.link = 'new link';
  await reconnect();
  expect(server.attempts).toMatchObject([
    { link: 'link', pass: 'pass' },
    { link: 'new link', pass: undefined },
  ]);
  expect(environment.refreshSharedAddress).toHaveBeenCalledTimes(1);
});

describe('a move', () => {
  beforeEach(async () => {
    await racing();
    session.move(0, 1, 'left');
  });

  test('holds back another for its car until it is answered', () => {
    expect(session.move(0, 1, 'right')).toBe(false);
    server.socket.send('refused', refusal('illegal'));
    expect(session.notice.value).toEqual({ text: 'Refused: illegal', kind: 'error' });
    expect(session.move(0, 1, 'right')).toBe(true);
  });

  test('in doubt at a drop is settled quietly if it arrived', async () => {
    await reconnect();
    await answerSync(1, [step(0)]);
    expect([session.pending.value, session.notice.value]).toEqual([{}, undefined]);
  });

  test('in doubt at a drop is handed back if it did not, and never sent again', async () => {
    await reconnect();
    expect(session.pending.value).toEqual({ 0: 'left' });
    await answerSync(1, []);
    expect([session.pending.value, server.socket.moves]).toEqual([{}, []]);
    expect(session.notice.value.text).toBe('Your move did not reach the server. Choose again.');
  });

  test('is not in doubt at a sync on the same socket', async () => {
    await answerSync(1, []);
    expect([session.pending.value, session.notice.value]).toEqual([{ 0: 'left' }, undefined]);
  });
});

test('a gap in the steps is asked about once, and filled', async () => {
  await racing();
  server.socket.send('step', [2, step(2)]);
  server.socket.send('step', [3, step(3)]);
  expect([session.live.value, syncs().slice(1)]).toEqual([false, [{ race: 1, have: 1 }]]);
  await answerSync(1, [1, 2, 3].map(step));
  expect([session.live.value, session.steps.value]).toEqual([true, [0, 1, 2, 3].map(step)]);
});

test('a new race replaces the old one, and its steps are never added to that', async () => {
  await racing();
  server.socket.show({ ...RACING, race: 2 });
  server.socket.send('step', [1, step(7)]);
  expect([session.live.value, session.steps.value]).toEqual([false, [step(0)]]);
  await answerSync(0, [step(6), step(7)], 2);
  expect([session.steps.value, session.track.value]).toEqual([[step(6), step(7)], { id: 'track 2' }]);
});

test('the end of a race is synced for its secret, but only a hash seen before the end is recorded', async () => {
  await racing();
  server.socket.show({ ...RACING, status: 'results' });
  expect(syncs()).toHaveLength(2);
  await answerSync(1, []);
  expect(environment.updateDiceRecord.mock.calls).toEqual([[{ seedHash: 'hash 1' }]]);
});

describe('a sync', () => {
  test('that is refused is asked for again', async () => {
    server.socket.show(RACING);
    server.socket.requests[0].reply(refusal('busy'));
    await elapse(1500);
    expect(syncs()).toHaveLength(2);
  });

  test.each([
    ['in flight', () => {}],
    ['waiting to be retried', () => server.socket.requests[0].reply(refusal('busy'))],
  ])('%s at a drop is asked for once on the next socket', async (_, fate) => {
    server.socket.show(RACING);
    fate();
    await elapse();
    await reconnect();
    await elapse(3000);
    expect(syncs()).toHaveLength(1);
  });
});

test('a track is fetched until it comes, and then no more', async () => {
  environment.getTrack.mockResolvedValueOnce(OFFLINE);
  await racing();
  expect(session.track.value).toBeUndefined();
  await elapse(1500);
  await answerSync(1, []);
  expect([session.track.value, environment.getTrack.mock.calls.length]).toEqual([{ id: 'track 1' }, 2]);
});

test('a command in flight at a drop is reported as not done', async () => {
  server.socket.show();
  const done = session.act({ type: 'start' });
  server.socket.drop();
  expect([await done, session.notice.value]).toEqual([false, { text: OFFLINE.reason, kind: 'error' }]);
});

test('a seated browser sends its salt once on each socket, and a watcher never', async () => {
  const room = { seats: [{ owner: 'ann' }], nextSeedHash: 'next' };
  const salts = () => server.socket.commands('salt').map(({ salt }) => salt);
  server.socket.show(room);
  server.socket.send('you', { ...YOU, playLink: undefined });
  expect(salts()).toEqual([]);
  server.socket.send('you', YOU);
  server.socket.show(room);
  expect(salts()).toEqual(['salt for next']);
  await reconnect(room);
  expect(salts()).toEqual(['salt for next']);
});

test('a notice is worded from its code, and its English copy is ignored', async () => {
  server.socket.send('notice', 'For programs');
  await elapse();
  expect(session.notice.value).toBeUndefined();
  server.socket.send('coded-notice', { code: 'claim-granted', values: { name: 'Ben' } });
  await elapse();
  expect(session.notice.value).toEqual({ text: 'Ben’s seat is yours.', kind: 'info' });
});

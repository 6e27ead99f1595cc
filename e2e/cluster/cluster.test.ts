import { Guest } from '../../server/src/testing/guest';
import { startCluster } from './testing/cluster';
import { openRace, playOn } from './testing/returning-guest';

let cluster;
let first;
let second;
let guests = [];

beforeAll(async () => {
  cluster = await startCluster();
  [first, second] = cluster.servers;
});
afterEach(() => Promise.all(guests.map((guest) => guest.leave())));
afterAll(() => cluster?.stop());

/** The room is loaded by the first process, and Bo comes in through the second. */
async function raceOnFirst(game) {
  guests = await openRace([first, second], game);
  await playTo(12);
  return guests;
}

const playTo = (steps) =>
  Promise.all(guests.map((guest) => playOn(guest, { enough: () => guest.log.steps.length >= steps })));

async function finish() {
  await Promise.all(guests.map((guest) => playOn(guest)));
  for (const guest of guests) await guest.checkReplays();
  expect(guests[0].log.steps).toEqual(guests[1].log.steps);
}

test('a link works through either process and through the proxy', async () => {
  guests = await openRace([cluster, second], 'delta');
  await finish();
});

test('people who open a stored room through both processes at once meet in one copy', async () => {
  guests = [first, second, first, second, first, second].map((site, n) => new Guest(site, `Driver ${n}`));
  const link = await guests[0].create();
  expect(await Promise.all(guests.map((guest) => guest.join(link)))).toEqual(guests.map(() => undefined));
  await guests[0].until(() => guests[0].room.people.filter(({ online }) => online).length === guests.length);
  expect(new Set(guests.map(({ socket }) => socket.roomId)).size).toBe(1);
});

test.each(['SIGKILL', 'SIGTERM'])('after %s a race goes on in the other process', async (signal) => {
  for (const guest of await raceOnFirst('delta')) guest.site = cluster;
  await first.kill(signal);
  await finish();
  await first.run();
});

test('a process that was only paused cannot write over its successor', async () => {
  const [ann, bo] = await raceOnFirst();
  await ann.until(() => ann.prompt || bo.prompt);
  const mover = ann.prompt ? ann : bo;
  const { car, choices } = mover.prompt;
  const [stale, heard] = [mover.detach(), []];
  stale.onMessage('*', (type) => heard.push(type));
  const closed = new Promise((done) => stale.onLeave(done));

  first.child.kill('SIGSTOP');
  // This waits in the paused process's socket, and is legal in its copy of the race.
  stale.send('move', [car, mover.race.serial, choices[0].id]);
  for (const guest of guests) guest.site = second;
  await Promise.all(guests.map((guest) => guest.join().then(() => guest.untilSynced())));
  await playTo(24);
  heard.length = 0;
  first.child.kill('SIGCONT');

  await closed;
  expect(heard).not.toContain('step');
  await finish();
});

test('a Redis restart loses nothing, and a latecomer finds the race', async () => {
  const [ann] = await raceOnFirst();
  await cluster.redis.kill();
  await playTo(24);
  await cluster.redis.run();
  const late = new Guest(second, 'Cy');
  expect(await late.join(ann.link)).toBeUndefined();
  await finish();
  await late.until(() => late.race?.ended);
  await late.leave();
});

test('while PostgreSQL is down no move is shown, and play resumes when it is back', async () => {
  const [ann, bo] = await raceOnFirst();
  await ann.until(() => ann.prompt || bo.prompt);
  await cluster.postgres.kill();
  const mover = ann.prompt ? ann : bo;
  const shown = mover.log.steps.length;
  expect(await mover.move()).toMatchObject({ code: 'unavailable' });
  await bo.until(() => bo.room.hold === 'storage');
  expect(mover.log.steps).toHaveLength(shown);
  await cluster.postgres.run();
  await finish();
});

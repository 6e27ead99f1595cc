import { token } from '../../crypto/secrets';
import { Commits, StaleLease } from '../commits';
import { readChat } from '../queries/chat';
import { expireRooms } from '../queries/operator';
import { readPlans } from '../queries/plans';
import { pastRaces, readRace, waitingCars } from '../queries/races';
import { claimRoom, findRoom, insertRoom, readPass, readRoom, touchRoom } from '../queries/rooms';
import { readTrackColumn, saveTrack } from '../queries/tracks';

const DAY = 86_400_000;

/** The store's tests, for SQLite and again for PostgreSQL. */
export function testStore(open) {
  let db;
  let remove;
  let commits;

  beforeAll(async () => {
    ({ db, remove } = await open());
    commits = new Commits(db);
  });

  afterAll(async () => {
    await db.destroy();
    await remove();
  });

  const step = (n) => ({
    race: 1,
    n,
    intent: { type: 'start' },
    events: [{ type: 'sealed', car: n }],
    dice: 7 * n,
    waiting: n,
  });

  async function newRoom({ raced = true } = {}) {
    const id = token();
    const room = { playLink: token(), watchLink: token(), settings: { listed: false }, race: Number(raced) };
    await insertRoom(db, id, room, { id: 'host', name: 'Ann’; drop table rooms; -- 🏁' });
    const lease = await claimRoom(db, { id, epoch: 0 }, 'live');
    if (raced) await commits.write(lease, { race: { number: 1, trackId: 't' }, step: step(0) });
    return { id, room, lease };
  }

  test('what is written reads back the same', async () => {
    const { id, room, lease } = await newRoom();
    const pass = { hash: token(), seat: 's', owner: 'host', expiresAt: Date.now() + DAY };
    await commits.write(lease, { step: step(1), pass, result: { race: 1, won: true } });
    expect(await findRoom(db, room.watchLink)).toMatchObject({ id, epoch: 1, kind: 'watch', liveId: 'live' });
    expect(await readRoom(db, id)).toEqual({ room, members: [{ id: 'host', name: 'Ann’; drop table rooms; -- 🏁' }] });
    expect(await readRace(db, id, 1)).toMatchObject({ over: true, dice: 7, steps: [{}, { events: step(1).events }] });
    expect([await waitingCars(db, id, 1), await pastRaces(db, id)]).toEqual([
      1,
      [{ record: { number: 1, trackId: 't' }, result: { race: 1, won: true } }],
    ]);
    expect(await readPass(db, id, pass.hash)).toEqual(pass);
  });

  test('a plan is replaced by the next, and goes when its race ends', async () => {
    const { id, lease } = await newRoom();
    const plan = (car, choice) => ({ race: 1, car, moves: [{ choice, from: 'here' }] });
    await commits.write(lease, { plans: [plan(0, 'old'), plan(1, 'other')] });
    await commits.write(lease, { plans: [plan(0, 'new')], step: step(1) });
    expect((await readPlans(db, id, 1)).toSorted((a, b) => a.car - b.car)).toEqual([plan(0, 'new'), plan(1, 'other')]);
    await commits.write(lease, { step: step(2), result: { race: 1 } });
    expect(await readPlans(db, id, 1)).toEqual([]);
  });

  test('a room keeps its last 100 lines of chat', async () => {
    const { id, lease } = await newRoom();
    const lines = Array.from({ length: 103 }, (_, i) => ({ n: i + 1, person: 'host', name: 'Ann', text: `Line ${i}` }));
    await Promise.all(lines.map((chat) => commits.write(lease, { chat })));
    expect(await readChat(db, id)).toEqual(lines.slice(3));
  });

  test('a track may be saved twice', async () => {
    const packed = { card: { id: token() }, doc: '{}' };
    await Promise.all([saveTrack(db, packed), saveTrack(db, packed)]);
    expect(await readTrackColumn(db, packed.card.id, 'doc')).toBe('{}');
  });

  test('rooms share a commit', async () => {
    const rooms = [await newRoom(), await newRoom(), await newRoom()];
    const observe = jest.spyOn(commits, 'observe');
    await Promise.all(rooms.map(({ lease }) => commits.write(lease, { step: step(1) })));
    expect(observe.mock.calls).toEqual([[expect.any(Number), 3]]);
  });

  test('crowded and lone commits make one whole race, which goes with its room', async () => {
    const rooms = await Promise.all(Array.from({ length: 100 }, () => newRoom()));
    const [{ id, lease }, ...others] = rooms;
    const steps = Array.from({ length: 41 }, (_, n) => step(n));
    const write = (some, n) => Promise.all(some.map((room) => commits.write(room.lease, { step: steps[n] })));
    for (let n = 1; n < steps.length; n++) {
      if (n % 9 === 0) await write([{ lease }], n);
      await write(n % 9 === 0 ? others : rooms, n);
      expect(await waitingCars(db, id, 1)).toBe(n);
    }
    for (const room of rooms)
      expect((await readRace(db, room.id, 1)).steps).toEqual(steps.map(({ intent, events }) => ({ intent, events })));
    expect((await db.selectFrom('fresh_steps').select('n').execute()).length).toBeLessThan(1000);
    await commits.write(lease, { deleted: true });
    expect(await db.selectFrom('all_steps').select('n').where('room_id', '=', id).execute()).toEqual([]);
  });

  test('of two processes that load a room at once, one gets it', async () => {
    const { lease } = await newRoom();
    const claims = await Promise.all([claimRoom(db, lease, 'a'), claimRoom(db, lease, 'b')]);
    expect(claims.filter(Boolean)).toEqual([{ id: lease.id, epoch: 2 }]);
  });

  test('a replaced copy cannot write, and the rest of the commit lands', async () => {
    const [stale, fine] = [await newRoom(), await newRoom()];
    await claimRoom(db, stale.lease, 'successor');
    const [refused, landed] = await Promise.allSettled(
      [stale, fine].map(({ lease }) => commits.write(lease, { step: step(1) })),
    );
    expect([refused.reason, landed.status]).toEqual([expect.any(StaleLease), 'fulfilled']);
    expect((await readRace(db, stale.id, 1)).steps).toHaveLength(1);
    expect(await touchRoom(db, stale.lease, null)).toBe(false);
  });

  test('a write that the database refuses lands not at all, and fails nobody else’s', async () => {
    const [bad, fine] = [await newRoom(), await newRoom()];
    const results = await Promise.allSettled([
      commits.write(bad.lease, { members: [{ id: 'new' }], step: step(0) }),
      commits.write(fine.lease, { step: step(1) }),
    ]);
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
    expect((await readRoom(db, bad.id)).members).toHaveLength(1);
  });

  test('unused lobbies expire unless someone is in them, and races only if the operator asks', async () => {
    const rooms = [
      await newRoom({ raced: false }),
      await newRoom({ raced: false }),
      await newRoom(),
      await newRoom({ raced: false }),
    ];
    const old = rooms.slice(0, 3).map(({ id }) => id);
    await db
      .updateTable('rooms')
      .set({ used_at: Date.now() - 400 * DAY })
      .where('id', 'in', old)
      .execute();
    const live = async (candidates) => candidates.filter(({ id }) => id === rooms[1].id);
    const left = () => Promise.all(rooms.map(async ({ room }) => Boolean(await findRoom(db, room.playLink))));
    await expireRooms(db, { lobbyDays: 30 }, live);
    expect(await left()).toEqual([false, true, true, true]);
    await expireRooms(db, { lobbyDays: 30, keepDays: 365 }, live);
    expect(await left()).toEqual([false, true, false, true]);
    expect(await waitingCars(db, rooms[2].id, 1)).toBe(0);
  });
}

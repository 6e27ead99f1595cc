import { vectorRules } from '@hairpin/shared/games/vector/rules';
import { sql } from 'kysely';
import { useServer } from '../testing/server';

const site = useServer();

async function soloRace(name) {
  const [guest] = await site.room(name);
  await guest.start();
  return guest;
}

test('while the database refuses writes no move is shown, players are told, and play resumes after', async () => {
  const ann = await soloRace('Ann');
  await sql`pragma query_only = on`.execute(site.db);
  expect(await ann.move()).toMatchObject({ code: 'unavailable', reason: expect.stringContaining('cannot save') });
  expect(ann.room.hold).toBe('storage');
  expect(await ann.do('rename', { name: 'Annie' })).toMatchObject({ code: 'unavailable' });
  expect(ann.log.steps).toHaveLength(1);

  await sql`pragma query_only = off`.execute(site.db);
  await ann.until(() => ann.room.hold === '');
  expect(await ann.move()).toBeUndefined();
  expect(ann.log.steps).toHaveLength(2);
});

test('a commit that lands although it seemed to fail is shown once, and not played twice', async () => {
  const ann = await soloRace('Ann');
  const { commits } = site.running.services;
  const write = commits.write.bind(commits);
  jest
    .spyOn(commits, 'write')
    .mockImplementationOnce((...args) => write(...args).then(() => Promise.reject(new Error('Connection lost'))));
  const [{ id }] = ann.prompt.choices;
  const { serial } = ann.race;
  expect(await ann.move(id)).toMatchObject({ code: 'unavailable' });
  await ann.until(() => ann.room.hold === '');
  expect(ann.log.steps).toHaveLength(2);
  expect(await ann.move(id, 0, serial)).toMatchObject({ code: 'stale' });
});

test('a fault in one room is answered, and leaves it and the others running', async () => {
  const [ann, ben] = [await soloRace('Ann'), (await site.room('Ben'))[0]];
  jest.spyOn(site.running.services.tracks, 'keep').mockRejectedValueOnce(new Error('Surprise'));
  expect(await ben.do('start')).toMatchObject({ code: 'fault' });
  expect(await ann.move()).toBeUndefined();
  expect(await ben.do('start')).toEqual({ ok: true });
});

test.each([
  ['a garbled step', (db, id) => db.updateTable('steps').set({ events: '[{' }).where('room_id', '=', id).execute()],
  ['an unknown event', (db, id) => db.updateTable('steps').set({ events: '[{}]' }).where('room_id', '=', id).execute()],
  ['a missing step', (db, id) => db.deleteFrom('steps').where('room_id', '=', id).where('n', '=', 0).execute()],
  ['a garbled room', (db, id) => db.updateTable('rooms').set({ doc: '{}' }).where('id', '=', id).execute()],
])('a room with %s fails alone, and says so', async (_, damage) => {
  const [ann, ben] = [await soloRace('Ann'), await soloRace('Ben')];
  await ann.move();
  await site.restart();
  const { room_id } = await site.db
    .selectFrom('links')
    .select('room_id')
    .where('link', '=', ann.link)
    .executeTakeFirst();
  await damage(site.db, room_id);
  expect(await ann.join()).toMatchObject({ code: 'damaged', reason: expect.stringContaining('damaged') });
  expect(await ben.join()).toBeUndefined();
});

test.each([
  ['reading', () => jest.spyOn(site.running.services.tracks, 'track')],
  ['folding', () => jest.spyOn(vectorRules, 'apply')],
])('a fault of the server’s own in %s a sound race is not called damage, and the next try works', async (_, spy) => {
  const ann = await soloRace('Ann');
  await site.restart();
  spy().mockImplementationOnce(() => {
    throw new TypeError('Surprise');
  });
  expect(await ann.join()).toMatchObject({ code: 'unavailable' });
  expect(await ann.join()).toBeUndefined();
});

test('a copy that has been replaced shows no move, and sends its people to the new one', async () => {
  const ann = await soloRace('Ann');
  await site.db
    .updateTable('rooms')
    .set(({ eb }) => ({ epoch: eb('epoch', '+', 1) }))
    .where('live_id', '=', ann.socket.roomId)
    .execute();
  await ann.move();
  await ann.until(() => !ann.connected);
  expect(ann.log.steps).toHaveLength(1);
  await ann.join();
  await ann.do('ping');
  expect(await ann.move()).toBeUndefined();
});

test('downtime costs nobody clock time', async () => {
  const guests = await site.room('Ann', 'Ben');
  await guests[0].start(guests[1]);
  const mover = guests.find(({ prompt }) => prompt);
  await site.restart();
  mover.heard = [];
  await mover.join();
  await mover.until(() => mover.all('clocks').length > 0);
  expect(Object.values(mover.all('clocks')[0])[0]).toBeGreaterThan(29_000);
});

import { firstBuild } from '@hairpin/shared/garage/build';
import { PARTS } from '@hairpin/shared/garage/parts';
import { pointsTable } from '@hairpin/shared/series/points';
import { openSeries } from '../../testing/series';
import { useServer } from '../../testing/server';

const site = useServer();

/** A campaign in which Bob has won a race and bought a part. */
async function campaign() {
  const [ann, bob] = await site.room('Ann', 'Bob');
  await openSeries(ann, 'campaign');
  await ann.do('walkover', { round: 0, heat: 0, order: [bob.seat.id, ann.seat.id] });
  await bob.do('buy', { seat: bob.seat.id, item: 'gearing', price: PARTS.gearing.d6[0] });
  await bob.do('orders', { seat: bob.seat.id, orders: ['never-drift'] });
  return [ann, bob];
}

const entryOf = ({ seat, room: { series }, you }) => ({
  seat,
  team: series.teams[seat.id],
  orders: you.orders[seat.id],
  table: pointsTable(series).map(({ entrant, points }) => [entrant, points]),
});

test.each([
  ['watches instead', (_, bob) => bob.do('stand', { seat: bob.seat.id })],
  ['is moved to the stands', (ann, bob) => ann.do('stand', { seat: bob.seat.id })],
  ['leaves the room', (_, bob) => bob.do('leave')],
])('a player who %s has their points and their car again when they sit, even after a restart', async (_, giveUp) => {
  const [ann, bob] = await campaign();
  const before = entryOf(bob);
  await giveUp(ann, bob);
  await site.restart();
  await bob.rejoin();
  expect([bob.seat, bob.room.vacated]).toMatchObject([undefined, [{ name: 'Bob' }]]);
  await bob.do('sit');
  expect(entryOf(bob)).toEqual(before);
});

test('so does one who comes back by a new link, or while spectators are off', async () => {
  const [ann, bob] = await campaign();
  const before = entryOf(bob);
  await bob.do('leave');
  await bob.leave();
  await ann.until(() => ann.room.watching === 0);
  await ann.do('replace-links');
  await bob.join(ann.you.playLink, { name: undefined });
  expect(entryOf(bob)).toEqual(before);
  await ann.set({ spectators: false });
  await ann.do('stand', { seat: bob.seat.id });
  await bob.until(() => !bob.connected);
  await bob.join();
  expect(entryOf(bob)).toEqual(before);
});

test('each player on a shared screen gets their own seat back, with a new number if theirs was taken', async () => {
  const [ann] = await site.room('Ann');
  await ann.do('sit', { name: 'Kit' });
  const [own, kit] = ann.seats;
  await ann.do('build', { seat: kit.id, build: firstBuild('van', 'Brick') });
  for (const { id } of [kit, own]) await ann.do('stand', { seat: id });
  await ann.do('rename', { name: 'Annie' });
  await ann.do('add-bot', { level: 'easy' });
  await ann.do('sit');
  await ann.do('sit', { name: 'kit' });
  expect(ann.seats).toMatchObject([
    { id: own.id, name: 'Annie', number: 2 },
    { id: kit.id, name: 'Kit', number: 3, build: { name: 'Brick' } },
  ]);
  expect(new Set(ann.room.seats.map(({ colour }) => colour)).size).toBe(3);
});

test('a stranger of the same name gets nothing, and cannot crowd a result out with seats of their own', async () => {
  const [ann, bob] = await campaign();
  const before = entryOf(bob);
  await bob.do('stand', { seat: bob.seat.id });
  const eve = site.guest('Bob');
  await eve.join(ann.link);
  expect(eve.seat.id).not.toBe(before.seat.id);
  await eve.do('stand', { seat: eve.seat.id });
  for (let n = 0; n < 70; n++) {
    await eve.do('sit', { name: `Eve ${n}` });
    await eve.do('stand', { seat: eve.seat.id });
  }
  await bob.do('sit');
  expect(entryOf(bob)).toEqual(before);
  expect(Object.keys(bob.room.series.teams).length).toBeLessThanOrEqual(66);
});

test('someone who has lost their key as well can ask the host for the seat', async () => {
  const [ann, bob] = await campaign();
  const before = entryOf(bob);
  await bob.leave();
  await ann.do('stand', { seat: before.seat.id });
  const again = site.guest('Swift Fox');
  await again.join(ann.link);
  await again.do('claim', { seat: again.room.vacated[0].id });
  await ann.do('answer-claim', { person: again.you.id, approve: true });
  await again.do('ping');
  expect(again.seats).toMatchObject([{ id: before.seat.id, name: 'Bob' }]);
  expect(entryOf(again).team).toEqual(before.team);
});

import { pointsTable } from '@hairpin/shared/series/points';
import { openSeries } from '../../testing/series';
import { useServer } from '../../testing/server';

// Here a minute's grace lasts 600 ms.
const site = useServer({ second: 10 });

async function championship() {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await openSeries(ann, 'championship');
  await ann.set({ clock: 0 });
  return [ann, ben];
}

const results = (guest) => guest.until(() => guest.room.status === 'results');
const pointsOf = (guest, { seat }) => pointsTable(guest.room.series).find(({ entrant }) => entrant === seat.id).points;

test('someone who is sat out at the start misses only that race', async () => {
  const [ann, ben] = await championship();
  await ben.leave();
  const everyone = ann.room.seats.map(({ id }) => id);
  expect(await ann.do('start', { sitOut: everyone })).toMatchObject({ code: 'no-cars' });
  await ann.do('start', { sitOut: [ben.seat.id] });
  expect(ann.room.field).toEqual([ann.seat.id]);
  await ann.do('abandon');
  await ann.do('start');
  expect(ann.room.field).toEqual(everyone);
});

test('a car that a bot drove throughout is marked, scores nothing and wins nothing, even across a restart', async () => {
  const [ann, ben] = await championship();
  await ben.leave();
  await ann.start();
  await ann.do('autopilot', { seat: ben.seat.id });
  // Ann waits on the line until the bot has won.
  while (ann.race.placed.length === 0) {
    await ann.until(() => ann.prompt || ann.race.placed.length > 0);
    if (ann.race.placed.length === 0) await ann.move(ann.race.round > 0 ? '0,0' : undefined);
  }
  await site.restart();
  await ann.rejoin();
  await ann.drive();
  await results(ann);
  expect([ann.race.placed, ann.room.botDriven]).toEqual([[1, 0], { 1: 'throughout' }]);
  expect([pointsOf(ann, ann), pointsOf(ann, ben), ann.room.seats.map(({ wins }) => wins)]).toEqual([10, 0, [1, 0]]);
  expect((await ann.post('races', { link: ann.link })).races).toMatchObject([{ standings: ['Ann'], won: true }]);
});

test('a car that a bot only finished is marked, and scores', async () => {
  const [ann, ben] = await championship();
  await ann.start(ben);
  await Promise.all([ann, ben].map((guest) => guest.drive(() => guest.race.round > 1)));
  await ann.do('autopilot', { seat: ben.seat.id });
  await ann.drive();
  await results(ann);
  expect([ann.room.botDriven, pointsOf(ann, ann) + pointsOf(ann, ben)]).toEqual([{ 1: 'finish' }, 16]);
});

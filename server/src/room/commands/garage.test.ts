import { BUDGET, firstBuild } from '@hairpin/shared/garage/build';
import { PARTS } from '@hairpin/shared/garage/parts';
import { fundsOf } from '@hairpin/shared/series/prize-money';
import { openSeries, runHeat } from '../../testing/series';
import { useServer } from '../../testing/server';

const site = useServer();

const order = (guest, item, price = PARTS[item].d6[0]) => ({ seat: guest.seat.id, item, price });
const money = (guest) => fundsOf(guest.room.series, guest.seat.id).money;

/** A campaign whose first race has been awarded. */
async function paidUp() {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await openSeries(ann, 'campaign');
  await ann.do('walkover', { round: 0, heat: 0, order: [ann.seat.id, ben.seat.id] });
  return [ann, ben];
}

test('what is bought after a race is on the grid for the next, and bots shop too', async () => {
  const [ann] = await site.room('Ann');
  await openSeries(ann, 'campaign', { races: 6 });
  await ann.do('add-bot', { level: 'normal' });
  await runHeat(ann);
  expect(ann.race.options).toEqual(['damage']);
  const prize = money(ann);
  await ann.do('buy', order(ann, 'gearing'));
  expect(money(ann)).toBe(prize - PARTS.gearing.d6[0]);

  // Enough prize money for whatever the bot is saving up for.
  for (const round of [1, 2, 3, 4]) await ann.do('walkover', { round, heat: 0, order: [] });
  await ann.start();
  expect(ann.race.entrants[ann.car].car).toMatchObject({ model: 'sedan', accel: 3 });
  expect(ann.room.series.teams[ann.room.field[1 - ann.car]].spent.money).toBeGreaterThan(0);
});

test('a purchase is refused if it is too dear, mispriced, unknown, for another’s car or made in a race', async () => {
  const [ann, ben] = await paidUp();
  const { teams } = ann.room.series;
  expect((await ann.do('buy', order(ann, 'top-gear'))).code).toBe('too-dear');
  expect((await ann.do('buy', order(ann, 'top-gear', 1))).code).toBe('stale');
  expect((await ann.do('buy', order(ann, 'rocket', 1))).reason).toMatch(/item/);
  expect((await ann.do('buy', order(ben, 'gearing'))).code).toBe('not-yours');
  await ann.start(ben);
  expect((await ann.do('buy', order(ann, 'gearing'))).code).toBe('racing');
  expect(ann.room.series.teams).toEqual(teams);
});

test('two tabs buying the same thing at once pay for it once', async () => {
  const [ann] = await paidUp();
  const tab = Object.assign(site.guest('Ann'), { key: ann.key });
  await tab.join(ann.link);
  const replies = await Promise.all([ann, tab].map((guest) => guest.do('buy', order(ann, 'gearing'))));
  expect(replies.map(({ ok }) => ok).sort()).toEqual([false, true]);
  await ann.do('ping');
  expect(ann.room.series.teams[ann.seat.id].parts).toEqual({ gearing: 1 });
});

test('only a campaign has a shop', async () => {
  const [ann] = await site.room('Ann');
  expect((await ann.do('buy', order(ann, 'gearing'))).code).toBe('no-series');
  await openSeries(ann, 'championship');
  expect((await ann.do('buy', order(ann, 'gearing'))).code).toBe('no-shop');
});

test('a custom car within the budget is raced, with its owner’s handicap', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  const build = firstBuild('van', 'Brick');
  const seat = ben.seat.id;
  await ann.set({ game: 'delta', ownCars: true });
  expect((await ben.do('build', { seat, build: { ...build, topGear: 6 } })).reason).toMatch(`the budget is ${BUDGET}.`);
  expect((await ben.do('build', { seat, build: { ...build, speed: 1 } })).reason).toMatch(/speed/);
  expect((await ann.do('build', { seat, build })).code).toBe('not-yours');
  await ben.do('build', { seat, build });
  await ann.do('handicap', { seat, handicap: 1 });
  await ann.start(ben);
  expect(ann.race.entrants[ben.car]).toMatchObject({ car: build, handicap: 1 });
});

test('a custom car is parked, not lost, when its owner picks a stock one', async () => {
  const [ann] = await site.room('Ann');
  const [seat, build] = [ann.seat.id, firstBuild('van', 'Brick')];
  await ann.do('build', { seat, build });
  for (const model of ['sedan', 'van']) await ann.do('edit-seat', { seat, change: { model } });
  expect(ann.seat).toMatchObject({ build: null, parked: build });
});

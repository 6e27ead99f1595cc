import { pointsTable } from '@hairpin/shared/series/points';
import { podium } from '@hairpin/shared/series/results';
import { isOver, nextHeat } from '@hairpin/shared/series/series';
import { openSeries, runHeat } from '../../testing/series';
import { useServer } from '../../testing/server';

const site = useServer();
const FIRST = { round: 0, heat: 0 };

test('twelve entrants, one of whom never shows, play a knockout to a champion', async () => {
  const [host] = await site.room('Ann');
  await openSeries(host, 'knockout');
  const guests = [...'BCDEFGHIJKL'].map(site.guest);
  for (const guest of guests) await guest.join(host.link);
  const [missing, ...others] = guests;
  const noShow = missing.seat.id;
  await missing.leave();
  await host.do('sit-out', { seat: noShow, on: true });

  const fields = [];
  while (!isOver(host.room.series)) {
    await runHeat(host, ...others);
    fields.push(host.room.field);
    // Those who are not in a heat watch all of it.
    for (const guest of others) expect(guest.log.steps).toEqual(host.log.steps);
  }

  expect(fields.map(({ length }) => length)).toEqual([4, 3, 4, 3, 3, 4]);
  expect(fields.flat()).not.toContain(noShow);
  const champion = host.room.field[host.race.placed[0]];
  for (const guest of others) expect(podium(guest.room.series)[0]).toBe(champion);
  expect((await host.do('start')).code).toBe('over');
});

test('a championship outlasts a restart, mid-race too, and takes in a latecomer', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await openSeries(ann, 'championship');
  await runHeat(ann, ben);
  const { series } = ann.room;
  await ann.start(ben);

  await site.restart();
  for (const guest of [ann, ben]) await guest.rejoin();
  expect(ann.room.series).toEqual(series);
  const cat = site.guest('Cat');
  await cat.join(ann.link);
  await Promise.all([ann.drive(), ben.drive(), ann.until(() => ann.room.status === 'results')]);
  const { rooms } = await ben.post('my-rooms', { links: [ben.link] });
  expect(rooms[0].series).toEqual({ format: 'championship', round: 3, rounds: 3, over: false });

  await runHeat(ann, ben, cat);
  const table = pointsTable(cat.room.series);
  expect(table.reduce((sum, { points }) => sum + points, 0)).toBe(16 + 16 + 20);
  expect(table.find(({ entrant }) => entrant === cat.seat.id).finishes.slice(0, 2)).toEqual(['missed', 'missed']);
});

test('the host can award a walkover and rerun it, and the track follows the calendar', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  const calendar = [
    { id: 'teacup', laps: 2 },
    { id: 'banister', laps: 3 },
  ];
  await ann.do('series', { plan: { format: 'championship', calendar, heatSize: 4, qualifiers: 1 } });
  await ann.do('walkover', { ...FIRST, order: [ben.seat.id] });
  expect(pointsTable(ann.room.series)[0]).toMatchObject({ entrant: ben.seat.id, points: 10 });
  expect(ann.room.settings).toMatchObject({ track: 'banister', laps: 1 });
  await ann.do('rerun', FIRST);
  expect(nextHeat(ann.room.series)).toEqual(FIRST);
  expect(ann.room.settings).toMatchObject({ track: 'teacup', laps: 2 });
});

test('a rerun takes the wiped win out of the tally, once, even from someone who has stood up', async () => {
  const [ann] = await site.room('Ann');
  await openSeries(ann, 'championship');
  await runHeat(ann);
  expect(ann.seat.wins).toBe(1);
  await ann.do('stand', { seat: ann.seat.id });
  await ann.do('rerun', FIRST);
  await ann.do('sit');
  expect(ann.seat.wins).toBe(0);
  await runHeat(ann);
  await ann.do('walkover', { round: 1, heat: 0, order: [ann.seat.id] });
  await ann.do('rerun', { round: 1, heat: 0 });
  expect((await ann.do('rerun', FIRST)).code).toBe('stale');
  expect(ann.seat.wins).toBe(1);
});

test('only the host runs a series, and never during a race', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await openSeries(ann, 'championship');
  const powers = [
    ['end-series', {}],
    ['walkover', { ...FIRST, order: [ben.seat.id] }],
    ['rerun', FIRST],
    ['handicap', { seat: ben.seat.id, handicap: 2 }],
  ];
  const codes = (guest) =>
    Promise.all([openSeries(guest, 'knockout'), ...powers.map((power) => guest.do(...power))]).then(
      (replies) => new Set(replies.map(({ code }) => code)),
    );
  expect(await codes(ben)).toEqual(new Set(['not-host']));
  expect((await ben.do('fill', { level: 'easy', seats: 4 })).code).toBe('not-host');
  expect((await ben.do('sit-out', { seat: ann.seat.id, on: true })).code).toBe('not-yours');
  await ann.start(ben);
  expect(await codes(ann)).toEqual(new Set(['racing']));
});

test('a series holds 32 entrants, and a single race still holds 8', async () => {
  const [ann] = await site.room('Ann');
  expect((await ann.set({ seats: 9 })).code).toBe('full');
  await openSeries(ann, 'knockout');
  await ann.do('fill', { level: 'easy', seats: 32 });
  expect(ann.room.series.rounds[0].flatMap(({ field }) => field)).toHaveLength(32);
  expect((await ann.do('add-bot', { level: 'easy' })).code).toBe('full');
  await ann.do('end-series');
  expect((await ann.do('start')).reason).toMatch(/start places for only/);
});

test('a plan or a setting that does not fit is refused, with the reason', async () => {
  const [ann] = await site.room('Ann');
  const narrow = await ann.post('tracks', {
    format: 'hairpin-track',
    version: 1,
    name: 'Alley',
    shape: { kind: 'map', rows: ['S.........F', 'S.........F'] },
  });
  const on = (id) => openSeries(ann, 'championship', { calendar: [{ id, laps: 1 }] });
  expect((await on(narrow.id)).reason).toBe('Alley has start places for only 2, and a heat may have 4.');
  expect((await on('nowhere')).ok).toBe(false);
  expect(ann.room.series).toBeUndefined();

  await openSeries(ann, 'campaign');
  expect((await ann.set({ game: 'vector' })).reason).toBe('A campaign is raced in Delta.');
  expect((await ann.set({ track: 'teacup' })).code).toBe('plan');
  await ann.do('walkover', { ...FIRST, order: [] });
  expect((await ann.set({ options: ['d10'] })).code).toBe('begun');
});

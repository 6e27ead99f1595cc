import { HOST_COMMANDS } from '@hairpin/shared/protocol/commands';
import { hostFields } from '../testing/host-fields';
import { openSeries } from '../testing/series';
import { useServer } from '../testing/server';

// Here the host's two minutes last 240 ms.
const site = useServer({ second: 2 });

/** A campaign with one result, whose host has gone. */
async function leftAlone(...names) {
  const [ann, ...others] = await site.room('Ann', ...names);
  await openSeries(ann, 'campaign');
  await ann.set({ clock: 0 });
  await ann.do('add-bot', { level: 'easy' });
  await ann.do('walkover', { round: 0, heat: 0, order: ann.room.seats.map(({ id }) => id) });
  await ann.leave();
  return [ann, ...others];
}

const standsIn = (guest) => guest.until(() => guest.room.host === guest.you.id);

async function raceWithout(absent, guest) {
  await guest.do('start', { sitOut: absent.seats.map(({ id }) => id) });
  await guest.until(() => guest.race && !guest.race.ended);
  await guest.drive();
  await guest.until(() => guest.room.status === 'results');
}

test('a stand-in is told, can only keep play going, and gives way when the host is back', async () => {
  const [ann] = await leftAlone();
  const eve = site.guest('Eve');
  await eve.join(ann.link);
  await standsIn(eve);
  await eve.do('ping');
  expect([eve.room.awayHost, eve.all('notice')]).toEqual([ann.you.id, [expect.stringContaining('you stand in')]]);

  await eve.do('claim', { seat: ann.seat.id });
  const before = eve.room;
  const types = HOST_COMMANDS.map(({ shape }) => shape.type.def.values[0]);
  for (const type of types.filter((one) => !['start', 'pause', 'autopilot'].includes(one))) {
    expect(await eve.do(type, { ...hostFields(ann), person: eve.you.id })).toMatchObject({ code: 'not-host' });
  }
  for (const { id } of before.seats.filter(({ owner }) => owner !== eve.you.id)) {
    for (const type of ['stand', 'sit-out', 'edit-seat'])
      expect(await eve.do(type, { seat: id, on: true, change: { name: 'X' } })).toMatchObject({ code: 'not-yours' });
  }
  expect([eve.room, eve.you.claims]).toEqual([before, []]);

  for (const [type, fields] of [['start'], ['pause', { on: true }], ['autopilot', { seat: ann.seat.id }]])
    expect(await eve.do(type, fields)).toEqual({ ok: true });
  await ann.join();
  await eve.until(() => eve.room.host === ann.you.id && eve.room.awayHost === '');
});

async function strangerIn(link) {
  const eve = site.guest('Eve');
  await eve.join(link);
  await standsIn(eve);
  await eve.do('rename', { name: 'Evie' });
  return eve;
}

test.each([
  ['away', () => {}],
  [
    'gone from their seats',
    async (ann) => {
      await ann.join();
      await ann.do('leave');
      await ann.leave();
    },
  ],
])('a stranger cannot use up the calendar while the regulars are %s', async (_, go) => {
  const [ann] = await leftAlone();
  await go(ann);
  const eve = await strangerIn(ann.link);
  await site.restart();
  await eve.rejoin();
  await standsIn(eve);
  const { series } = eve.room;
  await raceWithout(ann, eve);
  expect(eve.room.series).toEqual(series);
  expect(eve.all('notice').at(-1)).toContain('does not count');
});

test('nor win a knockout whose entrants have yet to race, and is told so beforehand', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await openSeries(ann, 'knockout');
  for (const guest of [ben, ann]) await guest.leave();
  const eve = await strangerIn(ann.link);
  expect(eve.you.uncounted).toBe(true);
  await raceWithout({ seats: [ann.seat, ben.seat] }, eve);
  expect(eve.room.series.reached).toBe(0);
});

test('a race that a stranger starts counts once a regular drives in it', async () => {
  const [ann, ben] = await leftAlone('Ben');
  await ben.leave();
  const eve = await strangerIn(ann.link);
  await eve.do('start', { sitOut: [ann.seat.id] });
  await ben.rejoin();
  expect(ben.all('notice').at(-1)).toContain('unless one drives');
  await Promise.all([ben.drive(), eve.drive(), ben.until(() => ben.room.status === 'results')]);
  expect(ben.room.series.reached).toBe(2);
});

test('one that a regular starts counts, and they can sit out only those who are away', async () => {
  const [ann, ben] = await leftAlone('Ben');
  await standsIn(ben);
  for (const { id } of ben.room.seats.slice(1)) expect((await ben.do('start', { sitOut: [id] })).code).toBe('not-host');
  await raceWithout(ann, ben);
  expect(ben.room.series.reached).toBe(2);
});

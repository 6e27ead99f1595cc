import { HOST_COMMANDS } from '@hairpin/shared/protocol/commands';
import { hostFields } from '../testing/host-fields';
import { useServer } from '../testing/server';

const site = useServer();

const closedFor = async (guest) => {
  await guest.until(() => !guest.connected);
  return guest.all('closed')[0]?.code;
};

test('each of the host’s powers is refused to a player and to a watcher', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  const annWatching = Object.assign(site.guest('Ann'), { key: ann.key });
  await annWatching.join(ann.you.watchLink);
  const fields = hostFields(ann);
  const before = ann.room;
  for (const { shape } of HOST_COMMANDS) {
    for (const guest of [ben, annWatching]) {
      expect(await guest.do(shape.type.def.values[0], fields)).toMatchObject({ code: 'not-host' });
    }
  }
  for (const type of ['stand', 'edit-seat', 'move-seat', 'take-back', 'orders']) {
    expect(await ben.do(type, { seat: ann.seat.id, change: { name: 'X' }, orders: [] })).toMatchObject({
      code: 'not-yours',
    });
  }
  expect(ann.room).toEqual(before);
});

test('the link seats you at once, or makes you a spectator when the seats are taken', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await ann.set({ seats: 2 });
  const cat = site.guest('Cat');
  await cat.join(ann.link);
  expect(await cat.do('sit')).toMatchObject({ code: 'full' });
  await ben.do('stand', { seat: ben.seat.id });
  await cat.do('sit');
  expect(cat.room.seats.map(({ name }) => name)).toEqual(['Ann', 'Cat']);
});

test('a watch link never takes a seat', async () => {
  const [ann] = await site.room('Ann');
  const cat = site.guest('Cat');
  await cat.join(ann.you.watchLink);
  expect(await cat.do('sit')).toMatchObject({ code: 'watch-only' });
  expect(await cat.do('claim', { seat: ann.seat.id })).toMatchObject({ code: 'watch-only' });
  expect(await ann.do('hand-over', { person: cat.you.id })).toMatchObject({ ok: false });
  expect(ann.room.seats).toHaveLength(1);
});

test('a second tab and a reload are the same seat', async () => {
  const [ann] = await site.room('Ann');
  const tab = Object.assign(site.guest('Other'), { key: ann.key });
  await tab.join(ann.link);
  await ann.leave();
  await ann.join();
  expect(ann.room).toMatchObject({ host: tab.you.id, seats: [{ name: 'Ann', owner: tab.you.id }] });
});

test('colours and numbers are each player’s own, and a bot gives way', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await ann.do('add-bot', { level: 'easy' });
  const edit = (change) => ann.do('edit-seat', { seat: ann.seat.id, change });
  expect(await edit({ colour: ben.seat.colour })).toMatchObject({ code: 'taken' });
  expect(await edit({ number: ben.seat.number })).toMatchObject({ code: 'taken' });
  await edit({ colour: 'yellow', name: ' <b>Annie</b>\n' });
  expect(ann.room.seats).toMatchObject([
    { colour: 'yellow', name: '<b>Annie</b>' },
    { colour: 'blue' },
    { colour: 'red' },
  ]);
});

test('a password guards both links and the replays, but not those already in', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await ann.do('password', { password: 'paddock' });
  const cat = site.guest('Cat');
  expect(await cat.join(ann.you.watchLink)).toMatchObject({ code: 'password' });
  expect(await cat.post('races', { link: ann.link })).toMatchObject({ code: 'password' });
  expect(await cat.join(ann.link, { password: 'pits' })).toMatchObject({ code: 'wrong-password' });
  expect(await cat.join(ann.link, { password: 'paddock' })).toBeUndefined();
  await ben.leave();
  expect(await ben.join()).toBeUndefined();
});

test('a locked room takes nobody new', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await ann.set({ locked: true });
  expect(await site.guest('Cat').join(ann.link)).toMatchObject({ code: 'locked' });
  await ben.leave();
  expect(await ben.join()).toBeUndefined();
});

test('someone removed loses their car, and their browser stays out', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await ann.start(ben);
  await ann.do('remove', { person: ben.you.id });
  expect(await closedFor(ben)).toBe('removed');
  expect(ann.race.cars[1].status).toBe('out');
  expect(await ben.join()).toMatchObject({ code: 'removed' });
  expect(await ben.join(ann.you.watchLink)).toMatchObject({ code: 'removed' });
});

test('replaced links are dead for all but the players', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  const old = ann.you;
  const cat = site.guest('Cat');
  await cat.join(old.watchLink);
  await ben.leave();
  await ann.do('replace-links');
  expect(await closedFor(cat)).toBe('not-found');
  expect(JSON.stringify(cat.heard)).not.toContain(ann.you.watchLink);
  expect(await cat.join(old.watchLink)).toMatchObject({ code: 'not-found' });
  expect(await site.guest('Dev').join(old.playLink)).toMatchObject({ code: 'not-found' });
  await ben.join(old.playLink);
  expect(ben.you.playLink).toBe(ann.you.playLink);
  expect(ben.you.playLink).not.toBe(old.playLink);
});

test('the host can silence spectators, or turn them off', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  const cat = site.guest('Cat');
  await cat.join(ann.you.watchLink);
  await cat.do('chat', { text: 'Go!' });
  await ann.set({ spectatorChat: false });
  expect(await cat.do('react', { reaction: '👏' })).toMatchObject({ code: 'muted' });
  await ben.do('chat', { text: 'Thanks' });
  expect(ben.all('chat').flatMap(({ lines }) => lines)).toMatchObject([{ name: 'Cat', text: 'Go!' }, { name: 'Ben' }]);
  await ann.set({ spectators: false });
  expect(await closedFor(cat)).toBe('no-spectators');
  expect(await cat.join()).toMatchObject({ code: 'no-spectators' });
});

test('chat is limited in rate', async () => {
  const [ann] = await site.room('Ann');
  const replies = await Promise.all(Array.from({ length: 11 }, () => ann.do('chat', { text: 'Hi' })));
  expect(replies.map(({ code }) => code)).toEqual([...Array(10), 'busy']);
});

test('the role can be handed over', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await ann.do('hand-over', { person: ben.you.id });
  expect(await ann.do('start')).toMatchObject({ code: 'not-host' });
  expect(await ben.do('start')).toEqual({ ok: true });
});

test('a rematch keeps the link, the spectators and the settings, and a spectator can take a seat', async () => {
  const [ann] = await site.room('Ann');
  await ann.set({ laps: 2 });
  await ann.start();
  const [cat, dev] = [site.guest('Cat'), site.guest('Dev')];
  await cat.join(ann.link);
  await dev.join(ann.you.watchLink);
  await ann.do('abandon');
  await cat.do('sit');
  await ann.start(cat, dev);
  expect(dev.race).toMatchObject({ laps: 2, entrants: [{ name: 'Ann' }, { name: 'Cat' }] });
});

test('a single-use link moves one seat to another device, past the lock', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await ben.do('sit', { name: 'Bo' });
  await ann.set({ locked: true });
  const { pass } = await ben.do('move-seat', { seat: ben.seat.id });
  const phone = site.guest('Phone');
  await phone.join(ann.link, { pass });
  await ben.do('ping');
  expect([phone.seats, ben.seats]).toMatchObject([[{ name: 'Ben' }], [{ name: 'Bo' }]]);
  expect(await site.guest('Cat').join(ann.link, { pass })).toMatchObject({ code: 'bad-pass' });
});

test('someone who has lost their key gets their seat back when the host agrees', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await ann.start(ben);
  const { id } = ben.seat;
  const again = site.guest('Stranger');
  await again.join(ann.link);
  expect(await again.do('claim', { seat: id })).toMatchObject({ code: 'in-use' });
  await ben.leave();
  await ann.until(() => ann.room.people.some(({ online }) => !online));
  await again.do('claim', { seat: id });
  await ann.until(() => ann.you.claims.length === 1);
  expect(again.seat).toBeUndefined();
  await ann.do('answer-claim', { person: ann.you.claims[0].person, approve: true });
  await again.until(() => again.seat);
  expect(again.seat).toMatchObject({ id, name: 'Ben' });
});

test('a room is on the "Watch live" list only by the host’s choice, and by its watch link', async () => {
  const [ann] = await site.room('Ann');
  const live = async () => (await (await fetch(`${site.url}/api/live`)).json()).rooms;
  expect(await live()).toEqual([]);
  await ann.set({ listed: true });
  expect(await live()).toMatchObject([{ link: ann.you.watchLink, names: ['Ann'] }]);
});

test('a deleted room is gone, races and all', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await ann.start(ben);
  const races = async () => (await site.db.selectFrom('races').select('number').execute()).length;
  const before = await races();
  await ann.do('delete-room');
  expect(await closedFor(ben)).toBe('deleted');
  expect(await ben.join()).toMatchObject({ code: 'not-found' });
  expect(await races()).toBe(before - 1);
});

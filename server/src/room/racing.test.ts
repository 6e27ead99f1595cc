import { hashText } from '@hairpin/shared/dice/seeded';
import { useServer } from '../testing/server';

const site = useServer();

/** Whoever has a prompt first, then the other. */
const moverFirst = (...guests) => guests.toSorted((a, b) => Number(!a.prompt) - Number(!b.prompt));

describe.each(['vector', 'delta'])('a %s race', (game) => {
  test('runs to its results, and a latecomer sees all of it', async () => {
    const [ann, ben] = await site.room('Ann', 'Ben');
    await ann.set({ game, track: 'teacup' });
    await ann.do('add-bot', { level: 'normal' });
    await ann.start(ben);
    await Promise.all([ann, ben].map((guest) => guest.drive(() => guest.log.steps.length > 8)));

    const cat = site.guest('Cat');
    await cat.join(ann.link);
    expect(cat.seat).toBeUndefined();
    await Promise.all([ann.drive(), ben.drive(), cat.until(() => cat.room.status === 'results')]);

    expect(cat.race.placed.length).toBeGreaterThan(0);
    expect(cat.log.steps).toEqual(ann.log.steps);
    expect(cat.room.seats.map(({ wins }) => wins).sort()).toEqual([0, 0, 1]);
  });

  test('carries on after a restart, with every move and seat', async () => {
    const [ann, ben] = await site.room('Ann', 'Ben');
    await ann.set({ game, track: 'teacup' });
    await ann.start(ben);
    await Promise.all([ann, ben].map((guest) => guest.drive(() => guest.log.steps.length > 10)));
    const { steps } = ann.log;

    await site.restart();
    for (const guest of [ann, ben]) await guest.rejoin();
    expect(ann.log.steps.slice(0, steps.length)).toEqual(steps);
    await Promise.all([ann.drive(), ben.drive()]);
    expect(ben.race.ended).toBe('complete');
  });
});

test('a bad intent gets a reason and changes nothing', async () => {
  const guests = await site.room('Ann', 'Ben');
  await guests[0].start(guests[1]);
  const [mover, other] = moverFirst(...guests);
  const { car, choices } = mover.prompt;
  const { serial } = mover.race;

  expect(await mover.move('the moon')).toMatchObject({ code: 'illegal', reason: expect.stringContaining('choices') });
  expect(await mover.move(choices[0].id, car, serial - 1)).toMatchObject({ code: 'stale' });
  expect(await mover.move({ x: 1 })).toMatchObject({ code: 'malformed' });
  expect(await other.move(choices[0].id, other.car)).toMatchObject({ code: 'out-of-turn' });
  expect(await other.move(choices[0].id, car)).toMatchObject({ code: 'not-yours' });
  expect(await other.do('warp')).toMatchObject({ code: 'malformed' });
  expect(other.log.steps).toHaveLength(1);

  expect(await mover.move(choices[0].id)).toBeUndefined();
  expect(await mover.move(choices[0].id, car, serial)).toMatchObject({ code: 'stale' });
  expect(mover.log.steps).toHaveLength(2);
});

test('a move is in the database before anyone sees it, and costs each client one message', async () => {
  const guests = await site.room('Ann', 'Ben');
  await guests[0].start(guests[1]);
  const [mover, other] = moverFirst(...guests);
  await other.do('ping');
  const count = async () => (await site.db.selectFrom('steps').select('n').execute()).length;
  const [stored, heard] = [await count(), other.heard.length];
  void mover.move();
  await other.until(() => other.log.steps.length === 2);
  expect(await count()).toBe(stored + 1);
  await other.do('ping');
  expect(other.heard.slice(heard).map(([type]) => type)).toEqual(['step']);
});

test('a secret choice survives a restart unseen, and counts when the last one is in', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  await ann.set({ options: ['ghost-cars'] });
  await ann.start(ben);
  const pick = ann.prompt.choices.at(-1);
  await ann.move(pick.id);
  await site.restart();
  await ben.rejoin();
  expect(ben.log.steps[1]).toEqual([{ type: 'sealed', car: 0 }]);
  await ben.move();
  expect(ben.race.cars[0].at).toEqual(pick.at);
});

test('the seed is pledged before the race, salted by the players and shown only at the end', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  const seedHash = ann.room.nextSeedHash;
  await ben.do('salt', { seedHash, salt: 'pepper' });
  await ann.start(ben);
  expect(ben.sync.dice).toEqual({ seedHash, salts: ['pepper'] });
  expect(await ben.do('salt', { seedHash, salt: 'late' })).toMatchObject({ code: 'stale' });
  expect(await ben.post('replay', { link: ben.link, race: 1 })).toMatchObject({ code: 'not-found' });

  await ann.do('abandon');
  await ben.until(() => ben.sync.dice.secret);
  expect(hashText(ben.sync.dice.secret)).toBe(seedHash);
  expect(await ben.post('replay', { link: ben.you.watchLink, race: 1 })).toMatchObject({ dice: ben.sync.dice });
  expect((await ben.post('races', { link: ben.link })).races).toMatchObject([
    { race: 1, how: 'abandoned', won: false },
  ]);
});

test('"my rooms" says whose turn it is', async () => {
  const guests = await site.room('Ann', 'Ben');
  await guests[0].start(guests[1]);
  const turns = moverFirst(...guests).map(
    async (guest) => (await guest.post('my-rooms', { links: [guest.link, 'gone'] })).rooms,
  );
  expect(await Promise.all(turns)).toMatchObject([[{ myTurn: true }], [{ myTurn: false }]]);
});

import { gameOf } from '@hairpin/shared/games/play';
import { useServer } from '../testing/server';

const site = useServer();

test('a rival and a watcher are sent no key, seed, plan, password or unrevealed gear, and a watcher no play link', async () => {
  const [ann, ben] = await site.room('Ann', 'Ben');
  const cat = site.guest('Cat');
  await cat.join(ann.you.watchLink);
  await ann.do('password', { password: 'paddock-club' });
  await ann.set({ game: 'delta', options: ['standing-start'], clock: 0 });
  const { pass } = await ann.do('move-seat', { seat: ann.seat.id });
  await ann.start(ben, cat);
  await Promise.all([ann, ben].map((guest) => guest.drive(() => guest.prompt?.kind === 'gear')));
  await ann.do('plan', {
    car: 0,
    moves: [{ choice: 'secret-plan', from: gameOf(ann.race).planning.stance(ann.race, 0) }],
  });
  const gear = ann.prompt.choices.at(-1).id;
  await ann.move(gear);
  // Joining again must show no more than staying did.
  for (const guest of [ben, cat]) {
    await guest.leave();
    await guest.join();
    await guest.do('ping');
  }

  const room = JSON.parse((await site.db.selectFrom('rooms').select('doc').executeTakeFirst()).doc);
  const race = JSON.parse((await site.db.selectFrom('races').select('doc').executeTakeFirst()).doc);
  const secrets = [
    ann.key,
    ben.key,
    cat.key,
    race.secret,
    room.nextSecret,
    'secret-plan',
    'paddock-club',
    room.passwordHash,
    pass,
    gear,
  ];
  for (const guest of [ben, cat]) {
    expect(guest.log.steps.at(-1)).toEqual([{ type: 'sealed', car: 0 }]);
    for (const secret of secrets) expect(JSON.stringify(guest.heard)).not.toContain(secret);
  }
  expect(JSON.stringify(cat.heard)).not.toContain(ann.link);
  expect(JSON.stringify(ben.heard)).toContain(ann.link);

  const tables = await Promise.all(
    ['rooms', 'members', 'passes', 'races'].map((table) => site.db.selectFrom(table).selectAll().execute()),
  );
  for (const secret of [ann.key, 'paddock-club', pass])
    expect(JSON.stringify([tables, site.logged])).not.toContain(secret);
});

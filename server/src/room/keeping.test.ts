import { RULES_VERSION } from '@hairpin/shared/engine/setup';
import { gameOf } from '@hairpin/shared/games/play';
import { toReplay } from '@hairpin/shared/replay/file';
import { verify } from '@hairpin/shared/replay/verify';
import { useServer } from '../testing/server';

// What outlasts a restart, and an upgrade.
const site = useServer();

const movesOf = (guest) => guest.log.steps.flat().filter(({ type, car }) => type === 'moved' && car === guest.car);

function planFor({ race, car }, ...choices) {
  const { planning } = gameOf(race);
  const from = (i) => planning.stance(planning.ahead(race, car, choices.slice(0, i)).race, car);
  return choices.map((choice, i) => ({ choice, from: from(i) }));
}

/** A race in its first round, with the mover first. */
async function onTheGrid() {
  const guests = await site.room('Ann', 'Ben');
  await guests[0].set({ clock: 0 });
  await guests[0].start(guests[1]);
  await Promise.all(guests.map((guest) => guest.drive(() => guest.race.round > 0)));
  return guests.toSorted((a, b) => Number(!a.prompt) - Number(!b.prompt));
}

test('a plan that is partly played goes on from there after a restart, with its player away', async () => {
  const [mover, planner] = await onTheGrid();
  const moves = planFor(planner, '0,0', '0,0', '0,0', '0,0');
  await planner.do('plan', { car: planner.car, moves });
  await mover.move('0,0');
  await planner.until(() => planner.all('planned').at(-1).moves.length === 2);
  await site.restart();
  await planner.rejoin();
  expect(planner.you.plans).toEqual({ [planner.car]: moves.slice(2) });
  await planner.leave();
  await mover.rejoin();
  await mover.drive(() => mover.race.round > 4);
  await planner.rejoin();
  expect([movesOf(planner).length, planner.you.plans, planner.all('notice')]).toEqual([4, {}, []]);
});

test('a plan that breaks while its player is away is dropped when they are there to be told', async () => {
  const [mover, planner] = await onTheGrid();
  await planner.do('plan', { car: planner.car, moves: [{ choice: '0,0', from: 'elsewhere' }] });
  await planner.leave();
  await mover.move('0,0');
  await site.restart();
  await planner.rejoin();
  await planner.until(() => planner.all('notice').length > 0);
  expect(planner.all('planned').at(-1).moves).toEqual([]);
});

test('a plan plays on through a move that has only one answer', async () => {
  const [ann] = await site.room('Ann');
  const shape = { kind: 'map', rows: ['S........#', '#########.', '#########.', '#########.', '#########F'] };
  const { id } = await ann.post('tracks', { format: 'hairpin-track', version: 1, name: 'Elbow', shape });
  await ann.set({ track: id });
  await ann.start();
  const moves = planFor(ann, '1,0', '1,0', '1,0', '-1,0', '-1,1', '-1,0');
  await ann.do('plan', { car: 0, moves });
  await ann.until(() => ann.all('planned').at(-1).moves.length === 0);
  expect(ann.log.steps.length - 1).toBeLessThan(moves.length);
  expect([movesOf(ann).length, ann.all('notice')]).toEqual([moves.length, []]);
});

test('chat is there after a restart, less the lines of someone who was removed', async () => {
  const [ann, ben, eve] = await site.room('Ann', 'Ben', 'Eve');
  for (const guest of [ann, eve, ben]) await guest.do('chat', { text: `${guest.name} was here` });
  await ann.do('remove', { person: eve.you.id });
  const shown = () => ann.all('chat').at(-1);
  const left = {
    recent: true,
    lines: [
      { n: 1, text: 'Ann was here' },
      { n: 3, text: 'Ben was here' },
    ],
  };
  expect(shown()).toMatchObject(left);
  await site.restart();
  await ann.rejoin();
  await ann.do('ping');
  expect(shown()).toMatchObject(left);
  await ann.do('chat', { text: 'Again' });
  expect(shown().lines).toMatchObject([{ n: 4 }]);
});

test('a watcher’s lines can be removed even after the links are replaced', async () => {
  const [ann] = await site.room('Ann');
  const eve = site.guest('Eve');
  await eve.join(ann.you.watchLink);
  await eve.do('chat', { text: 'Boo' });
  await ann.do('replace-links');
  await ann.do('remove', { person: eve.you.id });
  expect(ann.all('chat').at(-1)).toEqual({ lines: [], recent: true });
});

describe('a race that was stored under other rules', () => {
  async function sealedUnder(rulesVersion, change) {
    const [ann, ben] = await site.room('Ann', 'Ben');
    await ann.set({ options: ['ghost-cars'], clock: 0 });
    await ann.start(ben);
    await ann.move();
    await site.restart();
    const { room_id } = await site.db.selectFrom('links').selectAll().where('link', '=', ann.link).executeTakeFirst();
    const race = JSON.parse(
      (await site.db.selectFrom('races').selectAll().where('room_id', '=', room_id).executeTakeFirst()).doc,
    );
    const doc = JSON.stringify({ ...race, setup: { ...race.setup, rulesVersion } });
    await site.db.updateTable('races').set({ doc }).where('room_id', '=', room_id).execute();
    await site.db.updateTable('steps').set(change).where('room_id', '=', room_id).where('n', '=', 1).execute();
    return [ann, ben];
  }

  test('goes on under today’s, once, with a notice, and asks again for a choice that they do not allow', async () => {
    const intent = JSON.stringify({ type: 'choose', car: 0, serial: 1, choice: '999,999' });
    const [ann, ben] = await sealedUnder(RULES_VERSION - 1, { intent });
    await ben.rejoin();
    await site.restart();
    for (const guest of [ann, ben]) await guest.rejoin();
    expect(ann.log.steps.slice(2)).toEqual([[{ type: 'upgraded', rulesVersion: RULES_VERSION, reopened: [0] }]]);
    expect(ann.all('notice')).toEqual([expect.stringContaining('new rules')]);
    await Promise.all([ann, ben].map((guest) => guest.drive(() => guest.race.round > 2)));
    await ann.do('abandon');
    expect(verify(toReplay(await ann.post('replay', { link: ann.link, race: 1 })))).toMatchObject({
      ok: true,
      checked: 'part',
    });
  });

  test('is not called damaged if a newer version wrote events that this one does not know', async () => {
    const [ann] = await sealedUnder(RULES_VERSION + 1, { events: '[{"type":"pitted"}]' });
    expect(await ann.join()).toMatchObject({ code: 'newer' });
  });
});

import { useServer } from '../../testing/server';

// Unhurried, these bots would outlast the test.
const site = useServer({ botPace: 2000 });

test('once only bots are running, a player can skip to the results, and a watcher is sent every step', async () => {
  const [ann] = await site.room('Ann');
  const watcher = site.guest('Wes');
  await watcher.join(ann.you.watchLink);
  await ann.do('add-bot', { level: 'normal' });
  await ann.do('add-bot', { level: 'normal' });
  await ann.start(watcher);
  await ann.do('retire', { car: ann.car });
  expect(await watcher.do('skip')).toMatchObject({ code: 'watch-only' });
  expect(await ann.do('skip')).toEqual({ ok: true });
  await Promise.all([ann, watcher].map((guest) => guest.until(() => guest.race.ended)));
  expect(ann.race.ended).toBe('complete');
  expect(watcher.log.steps).toEqual(ann.log.steps);
});

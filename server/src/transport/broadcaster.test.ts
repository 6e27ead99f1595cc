import { useServer } from '../testing/server';

const site = useServer();

test('a watcher ends up with the same room and chat as a player after a burst of changes', async () => {
  const [ann] = await site.room('Ann');
  const watcher = site.guest('Wes');
  await watcher.join(ann.you.watchLink);
  await ann.until(() => ann.room.watching === 1);
  await Promise.all([ann.do('chat', { text: 'One' }), ann.do('chat', { text: 'Two' })]);
  await Promise.all([ann.set({ laps: 3 }), ann.do('add-bot', { level: 'easy' }), ann.do('rename', { name: 'Annie' })]);
  await watcher.do('ping');
  expect(watcher.room).toEqual(ann.room);
  expect(watcher.all('chat').slice(-2)).toEqual(ann.all('chat').slice(-2));
});

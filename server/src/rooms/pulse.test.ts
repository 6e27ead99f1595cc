import { useServer } from '../testing/server';

const site = useServer({ beatMs: 100 });

test('a quiet page is sent beats, and one that no longer answers is shown as away', async () => {
  const [ann, bo] = await site.room('Ann', 'Bo');
  const deaf = bo.socket.connection.transport.ws;
  deaf.pause();
  await ann.until(() => ann.room.people.some(({ name, online }) => name === 'Bo' && !online));
  await ann.until(() => ann.all('beat').length > 10);
  expect(ann.connected).toBe(true);
  deaf.resume();
  await bo.until(() => !bo.connected);
});

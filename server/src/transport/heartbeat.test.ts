import { once } from 'node:events';
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { useServer } from '../testing/server';

const site = useServer({ beatMs: 100 });

test('a quiet page is sent beats, and one that no longer answers pings is dropped', async () => {
  const [ann] = await site.room('Ann');
  const { reservation } = await site.guest('Bo').post('join', { link: ann.link, name: 'Bo' });
  const { processId, roomId, sessionId } = reservation;
  const deaf = new WebSocket(`${site.url}/${processId}/${roomId}?sessionId=${sessionId}`, { autoPong: false });
  await once(deaf, 'message');
  deaf.send(Uint8Array.of(Protocol.JOIN_ROOM));
  await once(deaf, 'ping');
  await once(deaf, 'close');
  await ann.until(() => ann.room.people.some(({ name, online }) => name === 'Bo' && !online));
  await ann.until(() => ann.all('beat').length > 10);
  expect(ann.connected).toBe(true);
});

import { Socket } from 'node:net';
import { CloseCode, matchMaker } from '@colyseus/core';
import { WebSocket } from 'ws';
import { useServer } from '../testing/server';
import { frameOnce, growStateBuffer, messagesThisSecond, socketOf, streamOf } from './workarounds';

// If one of these fails after an upgrade, the private part that its workaround touches has moved.

const site = useServer();

/** A guest, and Colyseus's own objects for their room and their connection. */
async function joined() {
  const [ann] = await site.room('Ann');
  const room = matchMaker.getLocalRoomById(ann.socket.roomId);
  return { ann, room, client: room.clients[0] };
}

test('a client’s `ref` is its WebSocket, with a TCP stream under it', async () => {
  const { client } = await joined();
  expect(socketOf(client)).toBeInstanceOf(WebSocket);
  expect(streamOf(client)).toBeInstanceOf(Socket);
});

test('Colyseus counts a client’s messages, and starts again each second though no timer runs', async () => {
  const { ann, client } = await joined();
  let now = Date.now();
  const clock = jest.spyOn(matchMaker.getLocalRoomById(ann.socket.roomId).clock, 'now').mockImplementation(() => now);
  async function countAfter(pings) {
    now += 60_000;
    for (let ping = 0; ping < pings; ping++) await ann.do('ping');
    return messagesThisSecond(client);
  }
  const [many, few] = [await countAfter(9), await countAfter(2)];
  clock.mockRestore();
  expect(many - few).toBe(7);
});

test('a frame that Colyseus cannot read closes only its own socket', async () => {
  const { client } = await joined();
  const leave = jest.spyOn(client, 'leave');
  const frame = {
    get 0() {
      throw new Error('Unreadable');
    },
  };
  expect(() => socketOf(client).emit('message', frame)).not.toThrow();
  expect(leave).toHaveBeenCalledWith(CloseCode.WITH_ERROR, 'That was not a Colyseus message.');
});

test('a patch that waits to be written is not overwritten by the next', async () => {
  const { ann, room, client } = await joined();
  const seen = ann.all('room').length;
  streamOf(client).cork();
  for (const awayHost of ['first', 'other']) {
    room.state.awayHost = awayHost;
    room.broadcastPatch();
  }
  streamOf(client).uncork();
  await ann.until(() => ann.room.awayHost === 'other');
  expect(ann.all('room', seen).map(({ awayHost }) => awayHost)).toEqual(['first', 'other']);
});

test('a state larger than the usual buffer is sent without a warning, once that is grown', async () => {
  const { ann, room } = await joined();
  const warn = jest.spyOn(console, 'warn').mockImplementation(() => {});
  growStateBuffer(room, 64 * 1024);
  room.state.awayHost = 'x'.repeat(30_000);
  room.broadcastPatch();
  room._serializer.getFullState();
  await ann.until(() => ann.room.awayHost.length === 30_000);
  expect(warn).not.toHaveBeenCalled();
  warn.mockRestore();
});

test('a message that we frame ourselves is written straight to the stream, and the SDK reads it', async () => {
  const { ann, client } = await joined();
  const send = jest.spyOn(socketOf(client), 'send');
  frameOnce('notice', 'Hello')(client);
  await ann.until(() => ann.all('notice').includes('Hello'));
  expect(send).not.toHaveBeenCalled();
});

test('a seat reservation that nobody used does not outlast its room, or hold it open', async () => {
  const { ann, room } = await joined();
  const { reservation } = await site.guest('Bo').post('join', { link: ann.link });
  const timer = room._reservedSeatTimeouts[reservation.sessionId];
  expect(timer._destroyed).toBe(false);
  await room.shut();
  expect([timer._destroyed, room.hasReservedSeat(reservation.sessionId)]).toEqual([true, false]);
});

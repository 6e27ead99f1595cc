import type { Duplex } from 'node:stream';
import { type Client, ClientState, CloseCode, getMessageBytes, Protocol, type Room } from '@colyseus/core';
import type { Messages } from '@hairpin/shared/protocol/messages';
import * as ws from 'ws';

// Everything that reaches a private part of Colyseus or of `ws` is here. Each has a test beside this file, which fails
// if an upgrade moves what it touches.

interface RoomInternals {
  _onMessage(client: Client, bytes: Buffer): void;
  readonly _reservedSeats: Record<string, unknown>;
  readonly _reservedSeatTimeouts: Record<string, NodeJS.Timeout>;
  readonly _serializer: { readonly encoder: { sharedBuffer: Uint8Array } };
}

const internalsOf = (room: Room): RoomInternals => room as unknown as RoomInternals;

/** Colyseus's types give a client's socket only as an event emitter. */
export const socketOf = (client: Client): ws.WebSocket => client.ref as ws.WebSocket;

/** The TCP stream under a client's socket, for gathering several frames into one write. */
export const streamOf = (client: Client): Duplex => (client.ref as unknown as { _socket: Duplex })._socket;

/** Colyseus can only disconnect a client that sends too much. With its count, we can first ask it to slow down. */
export const messagesThisSecond = (client: Client): number =>
  (client as unknown as { _numMessagesLastSecond: number })._numMessagesLastSecond;

/** Colyseus has no hook before a message, and reads its header outside any `try`, where a throw would end the process. */
export function guardInbox(room: Room, afterEach: (client: Client) => void): void {
  const internals = internalsOf(room);
  const read = internals._onMessage.bind(room);
  internals._onMessage = (client, bytes) => {
    // Colyseus's rate limit reads `clock`, which only the patch timer advances, and our rooms run no patch timer.
    room.clock.tick();
    try {
      read(client, bytes);
    } catch {
      client.leave(CloseCode.WITH_ERROR, 'That was not a Colyseus message.');
    }
    afterEach(client);
  };
}

/** Colyseus keeps a closing room, or at least a timer, until each unused seat reservation has run out. */
export function cancelReservations(room: Room): void {
  const { _reservedSeats: seats, _reservedSeatTimeouts: timers } = internalsOf(room);
  for (const [sessionId, timer] of Object.entries(timers)) {
    clearTimeout(timer);
    delete seats[sessionId];
  }
}

/** Colyseus has one size of state buffer for all rooms, and warns at each room that outgrows it. */
export function growStateBuffer(room: Room, bytes: number): void {
  const { encoder } = internalsOf(room)._serializer;
  if (encoder.sharedBuffer.length < bytes) encoder.sharedBuffer = new Uint8Array(bytes);
}

/** What `ws` has for sending one frame to many sockets, and leaves out of its types. */
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };

const BINARY = { fin: true, opcode: 2, mask: false, readOnly: false, rsv1: false };

/** Returns what sends a message to a client. Colyseus would frame it for each, which is the largest cost of a move. */
export function frameOnce<T extends keyof Messages>(type: T, message?: Messages[T]): (client: Client) => void {
  const bytes = getMessageBytes.raw(Protocol.ROOM_DATA, type, message);
  const frame = Buffer.concat(Sender.frame(bytes, BINARY));
  return (client) => {
    const socket = socketOf(client);
    if (client.state === ClientState.JOINED && socket.readyState === socket.OPEN) streamOf(client).write(frame);
    else client.enqueueRaw(bytes);
  };
}

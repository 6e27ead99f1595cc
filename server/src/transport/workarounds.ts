import type { Duplex } from 'node:stream';
import { type Client, ClientState, getMessageBytes, Protocol } from '@colyseus/core';
import type { Messages } from '@hairpin/shared/protocol/messages';
import * as ws from 'ws';

/** What `ws` has for sending one frame to many sockets, and leaves out of its types. */
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };
type Socket = ws.WebSocket & { readonly _socket: Duplex };

const BINARY = { fin: true, opcode: 2, mask: false, readOnly: false, rsv1: false };

export const socketOf = (client: Client): Socket => client.ref as Socket;

/** Colyseus sends state from a buffer that it reuses, which would garble any that is still waiting to be written. */
export function copyWhatIsSent(client: Client): void {
  const raw = client.raw.bind(client);
  client.raw = (bytes, ...rest) => raw(Buffer.from(bytes), ...rest);
}

/** Frames a message once, however many clients it goes to. Writing it is the largest cost of a move. */
export function prepare<T extends keyof Messages>(type: T, message?: Messages[T]): (client: Client) => void {
  const bytes = getMessageBytes.raw(Protocol.ROOM_DATA, type, message);
  const frame = Buffer.concat(Sender.frame(bytes, BINARY));
  return (client) => {
    const socket = socketOf(client);
    if (client.state === ClientState.JOINED && socket.readyState === socket.OPEN) socket._socket.write(frame);
    else client.enqueueRaw(bytes);
  };
}

import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';

/** How another process reaches one that holds a room. The token shows that a socket has passed that process's checks. */
export interface Relay {
  readonly host: string;
  readonly port: number;
  readonly token: string;
}

export const RELAYED = 'x-hairpin-relay';

/** Passes a socket on, byte for byte, so that the proxy in front needs to know nothing about rooms. */
export function relay(request: IncomingMessage, socket: Duplex, head: Buffer, { host, port, token }: Relay): void {
  const headers = Object.entries({ ...request.headers, [RELAYED]: token }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  const owner = connect({ host, port, noDelay: true, keepAlive: true, keepAliveInitialDelay: 30_000 });
  owner.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`, 'latin1');
  owner.write(head);
  pipeline(socket, owner, socket, () => {
    socket.destroy();
    owner.destroy();
  });
}

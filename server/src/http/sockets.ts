import type { IncomingMessage, Server } from 'node:http';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Express } from 'express';
import proxyaddr from 'proxy-addr';
import type { Config } from '../config';

/** Pages watch their own connection closely. This only has to notice, within the grace, one that has vanished. */
const PING_MS = 10_000;

const RESERVATION = /^\/(?:[\w-]+\/)+[\w-]+\?[\w=&%-]*$/;

type Trust = (address: string, hop: number) => boolean;

/** A browser always names the page that opens a socket. A program names none, and needs a reservation all the same. */
function fromOurPage({ headers, socket }: IncomingMessage, trust: Trust, publicUrl: string | undefined): boolean {
  if (headers.origin === undefined) return true;
  const forwarded = trust(socket.remoteAddress ?? '', 0) ? headers['x-forwarded-host'] : undefined;
  const ours = [headers.host, forwarded, publicUrl && new URL(publicUrl).host];
  return URL.canParse(headers.origin) && ours.includes(new URL(headers.origin).host);
}

export function acceptSockets(server: Server, app: Express, config: Config): WebSocketTransport {
  const { limits } = config;
  const trust: Trust = app.get('trust proxy fn');
  const perAddress = new Map<string, number>();
  let open = 0;

  function count(address: string, change: number): void {
    const now = (perAddress.get(address) ?? 0) + change;
    open += change;
    if (now > 0) perAddress.set(address, now);
    else perAddress.delete(address);
  }

  return new WebSocketTransport({
    server,
    maxPayload: limits.messageBytes,
    pingInterval: PING_MS,
    verifyClient({ req }: { req: IncomingMessage }, done: (ok: boolean, status?: number, why?: string) => void): void {
      const address = proxyaddr(req, trust);
      if (!RESERVATION.test(req.url ?? '')) done(false, 404, 'Reserve a seat through api/join first.');
      else if (!fromOurPage(req, trust, config.publicUrl)) done(false, 403, 'This socket was opened by another site.');
      else if (open >= limits.sockets) done(false, 503, 'The server is full.');
      else if ((perAddress.get(address) ?? 0) >= limits.socketsPerAddress)
        done(false, 429, 'Too many sockets from your address.');
      else {
        count(address, 1);
        req.socket.once('close', () => count(address, -1));
        done(true);
      }
    },
  });
}

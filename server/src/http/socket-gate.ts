import { EventEmitter } from 'node:events';
import { type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Express } from 'express';
import proxyaddr from 'proxy-addr';
import { RELAYED, relay } from '../transport/relay';
import type { Services } from '../transport/services';
import { fromOurPage, type Trust } from './same-site';

const RESERVATION = /^\/(?:[\w-]+\/)*([\w-]+)\/([\w-]+)\?[\w=&%-]*$/;

function rejectUpgrade(socket: Duplex, status: number, why: string): void {
  socket.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: text/plain\r\n\r\n${why}`,
    () => socket.destroy(),
  );
}

/** The gate that every socket passes before Colyseus sees it. */
export class SocketGate {
  readonly transport: WebSocketTransport;
  private readonly admitted = new EventEmitter();
  private readonly open = new Set<Duplex>();
  private readonly perAddress = new Map<string, number>();
  private readonly trust: Trust;

  constructor(
    server: Server,
    app: Express,
    private readonly services: Services,
  ) {
    this.trust = app.get('trust proxy fn');
    this.transport = new WebSocketTransport({
      noServer: true,
      maxPayload: services.config.limits.messageBytes,
      // `Heartbeat` does this, without stopping to ping every socket at once.
      pingInterval: 0,
    });
    this.transport.attachToServer(this.admitted as Server);
    server.on('upgrade', (request, socket, head) => {
      socket.on('error', () => socket.destroy());
      this.admit(request, socket, head).catch(() => rejectUpgrade(socket, 503, 'Try again in a moment.'));
    });
  }

  close(): void {
    this.admitted.emit('close');
    this.transport.shutdown();
    for (const socket of this.open) socket.destroy();
  }

  private async admit(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const { config, relay: own } = this.services;
    const [, processId, roomId] = RESERVATION.exec(request.url ?? '') ?? [];
    const relayed = own !== undefined && request.headers[RELAYED] === own.token;
    const address = relayed ? RELAYED : proxyaddr(request, this.trust);
    if (!roomId) return rejectUpgrade(socket, 404, 'Reserve a seat through api/join first.');
    if (this.open.size >= config.limits.sockets) return rejectUpgrade(socket, 503, 'The server is full.');
    if (!relayed && !fromOurPage(request, this.trust, config.publicUrl))
      return rejectUpgrade(socket, 403, 'This socket was opened by another site.');
    if (!relayed && (this.perAddress.get(address) ?? 0) >= config.limits.socketsPerAddress) {
      return rejectUpgrade(socket, 429, 'Too many sockets from your address.');
    }
    this.count(socket, address);
    if (processId === matchMaker.processId) return void this.admitted.emit('upgrade', request, socket, head);
    const owner = relayed ? undefined : await matchMaker.getRoomById(roomId);
    if (owner?.metadata) relay(request, socket, head, owner.metadata);
    else rejectUpgrade(socket, 404, 'That reservation has expired. Join again.');
  }

  private count(socket: Duplex, address: string): void {
    this.open.add(socket);
    this.perAddress.set(address, (this.perAddress.get(address) ?? 0) + 1);
    socket.once('close', () => {
      this.open.delete(socket);
      const left = this.perAddress.get(address)! - 1;
      if (left > 0) this.perAddress.set(address, left);
      else this.perAddress.delete(address);
    });
  }
}

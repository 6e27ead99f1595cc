import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server as Colyseus, LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { WebSocket } from 'ws';
import type { Config } from './config';
import { createApp } from './http/app';
import { MINUTE } from './http/rates';
import { acceptSockets } from './http/sockets';
import { Directory } from './rooms/directory';
import type { Services } from './rooms/services';
import { Commits } from './store/commits';
import { connect } from './store/connect';
import { TrackShelf } from './tracks/shelf';
import { Workers } from './workers/pool';

export interface RunningServer {
  readonly port: number;
  readonly services: Services;
  /** Stores what is in hand, sends pages away to join again, and lets go of everything. */
  stop(): Promise<void>;
}

/** One a process at a time, because Colyseus's matchmaker is a singleton. */
export async function startServer(config: Config): Promise<RunningServer> {
  // Colyseus reads this global, which Node 20 lacks.
  Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
  // Enough for a full room; the stock 16 KiB, twice a room, is mostly empty.
  Encoder.BUFFER_SIZE = 4096;

  const db = await connect(config);
  const workers = new Workers(config);
  const services: Services = {
    config,
    db,
    workers,
    commits: new Commits(db),
    tracks: new TrackShelf(db, workers),
    chatRate: new RateLimiterMemory({ points: Math.ceil(config.limits.chatPerMinute / 4), duration: MINUTE / 4 }),
  };
  const app = createApp(services, new Directory(services));
  const http = createServer(app);
  const transport = acceptSockets(http, app, config);
  // Never `listen()` on this: that would add Colyseus's own matchmaking routes, which are open to anyone.
  new Colyseus({
    transport,
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    gracefullyShutdown: false,
    greet: false,
    logger: config.log.child({ from: 'colyseus' }, { level: 'fatal' }),
  });
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.accept();
  await once(http.listen({ port: config.port, host: config.host, backlog: 4096 }), 'listening');

  return {
    port: (http.address() as AddressInfo).port,
    services,
    async stop() {
      http.close();
      await matchMaker.gracefullyShutdown();
      await services.commits.drained();
      transport.shutdown();
      http.closeAllConnections();
      await workers.close();
      await db.destroy();
    },
  };
}

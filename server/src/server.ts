import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { BEAT_MS } from '@hairpin/shared/protocol/messages';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Config } from './config/config';
import { token } from './crypto/secrets';
import { startHousekeeping } from './housekeeping';
import { lanAddress } from './http/addresses';
import { createApp } from './http/app';
import { Health } from './http/health';
import { MINUTE } from './http/rates';
import { SocketGate } from './http/socket-gate';
import { Commits } from './store/commits';
import { connect } from './store/connect';
import { lockDataDir } from './store/sqlite/sqlite-file';
import { TrackCache } from './tracks/track-cache';
import { Directory } from './transport/directory';
import { Heartbeat } from './transport/heartbeat';
import { startMatchmaker } from './transport/matchmaker';
import type { Services } from './transport/services';
import { Workers } from './workers/pool';

export interface RunningServer {
  readonly port: number;
  readonly services: Services;
  /** Stores what is in hand, sends pages away to join again, and lets go of everything. */
  stop(): Promise<void>;
}

export async function startServer(config: Config): Promise<RunningServer> {
  if (config.redisUrl && !config.databaseUrl)
    throw new Error('Processes that share Redis must share PostgreSQL too. Set DATABASE_URL.');
  const unlock = config.databaseUrl ? undefined : lockDataDir(config.dataDir);
  if (!config.databaseUrl && !unlock)
    throw new Error(
      `Another Hairpin server is using ${config.dataDir}, or a restore is. Stop it, or give this one its own --data-dir.`,
    );
  const health = new Health(config);
  const db = await connect(config, {
    warn: (message) => config.log.warn(message),
    failed: () => health.reportFailure(),
  });
  const workers = new Workers(config);
  const services: Services = {
    config,
    db,
    workers,
    commits: new Commits(db),
    tracks: new TrackCache(db, workers),
    timing: { now: () => performance.now(), random: Math.random, second: config.second, botPace: config.botPace },
    heartbeat: new Heartbeat(config.beatMs ?? BEAT_MS),
    // Counted by the quarter minute, so that one burst does not silence anyone for long.
    chatRate: new RateLimiterMemory({ points: Math.ceil(config.limits.chatPerMinute / 4), duration: MINUTE / 4 }),
  };
  const app = createApp(services, new Directory(services), health);
  const http = createServer(app);
  const sockets = new SocketGate(http, app, services);
  const stopMatchmaker = await startMatchmaker(config, sockets.transport);
  const metrics =
    config.metricsPort === undefined ? undefined : await (await import('./http/metrics')).serveMetrics(services);
  const stopHousekeeping = startHousekeeping(services);
  await once(http.listen({ port: config.port, host: config.host, backlog: 4096 }), 'listening');
  const { port } = http.address() as AddressInfo;
  if (config.redisUrl) {
    services.relay = {
      host: config.clusterHost ?? lanAddress(config.host) ?? config.host ?? 'localhost',
      port,
      token: token(),
    };
  }

  return {
    port,
    services,
    async stop() {
      stopHousekeeping();
      http.close();
      metrics?.close();
      await stopMatchmaker();
      await services.commits.drained();
      sockets.close();
      http.closeAllConnections();
      await workers.close();
      await db.destroy();
      unlock?.();
    },
  };
}

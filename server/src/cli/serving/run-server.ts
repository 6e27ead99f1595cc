import { once } from 'node:events';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { destination, type Logger, pino } from 'pino';
import type { Config } from '../../config/config';
import type { Limits } from '../../config/limits';
import { lanAdapters, ownOrigin } from '../../http/addresses';
import { startServer } from '../../server';
import { STOP_SIGNALS } from './signals';
import { Tunnel } from './tunnel';

export interface ServeFlags {
  readonly port: number;
  readonly host?: string;
  readonly dataDir: string;
  readonly publicUrl?: string;
  readonly trustProxy?: number | string;
  readonly databaseUrl?: string;
  readonly redisUrl?: string;
  readonly clusterHost?: string;
  readonly metricsPort?: number;
  readonly metricsHost: string;
  readonly keepDays?: number;
  readonly share: boolean;
  readonly limit: Limits;
  readonly botPace: number;
}

const DRAIN_MS = 8000;

/** A database's error can quote the row that it refused, links and all, in its other fields. */
const brief = (fault: Partial<NodeJS.ErrnoException> | undefined): object => ({
  code: fault?.code,
  stack: fault?.stack ?? String(fault),
});

/** Writing to a terminal that has been closed fails, and the server must still stop properly. */
function openLog(): Logger {
  const stderr = destination({ dest: 2, sync: true });
  stderr.on('error', () => {});
  process.stdout.on('error', () => {});
  return pino({ serializers: { err: brief } }, stderr);
}

/** cloudflared runs on this machine, so its requests come from the server's own address. */
const tunnelEnd = (host = ''): string => (isIP(host) ? `loopback,${host}` : 'loopback');

/** Signals often come in twos, from the terminal and from npm, and the second must not cut the stopping short. */
function stopOnSignals(stopping: AbortController, log: Logger): void {
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      if (!stopping.signal.aborted) log.info({ signal }, 'Stopping');
      stopping.abort();
    });
  }
}

async function sayWhereFriendsGo({ publicUrl, host }: Config, port: number): Promise<void> {
  if (publicUrl) return console.log(`Friends open ${publicUrl}`);
  const [lan] = await lanAdapters(host);
  if (lan) console.log(`Friends on this network open http://${lan.address}:${port}`);
}

export async function runServer({ limit, share, ...flags }: ServeFlags, distDir: string): Promise<void> {
  // Little of a move's memory survives it, so collecting garbage on several threads costs more than it saves.
  setFlagsFromString('--no-parallel-scavenge');
  const log = openLog();
  const server = await startServer({
    ...flags,
    trustProxy: flags.trustProxy ?? (share ? tunnelEnd(flags.host) : undefined),
    limits: limit,
    second: 1000,
    clientDir: join(distDir, 'client'),
    workerFile: join(distDir, 'server', 'worker.cjs'),
    log,
  }).catch((fault) => {
    if (fault.code !== 'EADDRINUSE') throw fault;
    const flag = fault.port === flags.port ? '--port' : '--metrics-port';
    throw new Error(`Port ${fault.port} is in use. Choose another with ${flag}.`);
  });
  const stopping = new AbortController();
  const stopped = once(stopping.signal, 'abort');
  stopOnSignals(stopping, log);

  // The first visitor's lobby would otherwise wait for this.
  server.services.tracks.catalogue().catch((err) => {
    if (!stopping.signal.aborted) log.error({ err }, 'The built-in tracks could not be listed');
  });
  // A stray rejection belongs to one request or room, and must not end everyone's race.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise failed unheard'));
  log.info({ port: server.port }, 'Started');
  // A browser keeps its key by host name, so loopback always goes by the same one.
  const own = ownOrigin(flags.host, server.port).replace(/127\.0\.0\.1(?=:)|\[::1\]/, 'localhost');
  console.log(`Hairpin is running at ${own}`);

  try {
    if (share) await Promise.race([new Tunnel(server, stopping.signal, console.log).run(), stopped]);
    else await sayWhereFriendsGo(server.services.config, server.port);
    await stopped;
  } finally {
    stopping.abort();
    // Every move shown is already stored, so a database that hangs need not be waited for.
    const drained = server.stop().catch((err) => log.error({ err }, 'The server did not stop cleanly'));
    await Promise.race([drained, setTimeout(DRAIN_MS)]);
  }
  process.exit(0);
}

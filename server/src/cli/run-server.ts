import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { destination, pino } from 'pino';
import { lanAddress } from '../http/addresses';
import { startServer } from '../server';
import type { ServeFlags } from './serve';
import { openTunnel } from './tunnel';

const DRAIN_MS = 8000;

/** A database's error can quote the row that it refused, links and all, in its other fields. */
const brief = (fault: Partial<NodeJS.ErrnoException> | undefined): object => ({
  code: fault?.code,
  stack: fault?.stack ?? String(fault),
});

export async function runServer({ limit, share, ...flags }: ServeFlags, distDir: string): Promise<void> {
  // A move leaves so little alive that sharing its collection among threads costs more than it saves.
  setFlagsFromString('--no-parallel-scavenge');
  const log = pino({ serializers: { err: brief } }, destination(2));
  const server = await startServer({
    ...flags,
    // The tunnel's end is on this machine.
    trustProxy: flags.trustProxy ?? (share ? 'loopback' : undefined),
    limits: limit,
    second: 1000,
    clientDir: join(distDir, 'client'),
    workerFile: join(distDir, 'server', 'worker.js'),
    log,
  }).catch((fault) => {
    throw fault.code === 'EADDRINUSE' ? new Error(`Port ${flags.port} is in use. Choose another with --port.`) : fault;
  });

  const { config } = server.services;
  if (share) config.publicUrl = await openTunnel(flags.host, server.port);

  const lan = lanAddress(flags.host);
  console.log(`Hairpin is running at http://${lan && lan === flags.host ? lan : 'localhost'}:${server.port}`);
  if (config.publicUrl) console.log(`Friends open ${config.publicUrl}`);
  else if (lan) console.log(`Friends on this network open http://${lan}:${server.port}`);

  // The first visitor's lobby would otherwise wait for this.
  server.services.tracks.catalogue().catch((err) => log.error({ err }, 'The built-in tracks could not be listed'));
  // A stray rejection belongs to one request or room, and must not end everyone's race.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise failed unheard'));
  log.info({ port: server.port }, 'Started');
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, async () => {
      log.info({ signal }, 'Stopping');
      // Every move shown is already stored, so a database that hangs need not be waited for.
      await Promise.race([server.stop(), setTimeout(DRAIN_MS)]).finally(() => process.exit(0));
    });
  }
}

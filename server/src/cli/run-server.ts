import { join } from 'node:path';
import { destination, pino } from 'pino';
import { lanAddress } from '../http/addresses';
import { startServer } from '../server';
import type { ServeFlags } from './serve';

export async function runServer({ limit, ...flags }: ServeFlags, distDir: string): Promise<void> {
  const log = pino(destination(2));
  const server = await startServer({
    ...flags,
    limits: limit,
    second: 1000,
    clientDir: join(distDir, 'client'),
    workerFile: join(distDir, 'server', 'worker.js'),
    log,
  }).catch((fault) => {
    throw fault.code === 'EADDRINUSE' ? new Error(`Port ${flags.port} is in use. Choose another with --port.`) : fault;
  });

  const lan = lanAddress(flags.host);
  console.log(`Hairpin is running at http://${lan && lan === flags.host ? lan : 'localhost'}:${server.port}`);
  if (flags.publicUrl) console.log(`Friends open ${flags.publicUrl}`);
  else if (lan) console.log(`Friends on this network open http://${lan}:${server.port}`);

  // The first visitor's lobby would otherwise wait for this.
  server.services.tracks.catalogue().catch((err) => log.error({ err }, 'The built-in tracks could not be listed'));
  // A stray rejection belongs to one request or room, and must not end everyone's race.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise failed unheard'));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.stop().finally(() => process.exit(0)));
}

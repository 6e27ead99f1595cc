import { once } from 'node:events';
import { resolve } from 'node:path';
import { type ServerProcess, serve } from '../../server/src/testing/command';

export interface Reading {
  /** Of the whole process, all threads, user and system. */
  readonly cpuUs: number;
  readonly heapUsed: number;
  readonly peakRss: number;
}

/** In the checkout, since the system's temporary folder may be in memory. */
export const WORK_DIR = resolve('bench/node_modules/.cache/hairpin');

export const startMetered = (entry: string, flags: readonly string[] = []): Promise<ServerProcess> =>
  serve(flags, {
    entry,
    node: ['--expose-gc', '--import', resolve('bench/server/meter.mjs')],
    env: { NODE_ENV: 'production' },
  });

export async function read(server: ServerProcess, ask: 'read' | 'collect' = 'read'): Promise<Reading> {
  server.stdout = '';
  server.child.stdin.write(ask);
  while (!/\{"cpuUs".*\}/.test(server.stdout)) await once(server.child.stdout, 'data');
  return JSON.parse(/\{"cpuUs".*\}/.exec(server.stdout)![0]);
}

/** The server's CPU time, in microseconds, while some work is done. */
export async function cpuDuring(server: ServerProcess, work: () => Promise<unknown>): Promise<number> {
  const before = await read(server);
  await work();
  return (await read(server)).cpuUs - before.cpuUs;
}

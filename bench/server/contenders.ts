import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { ServerProcess } from '../../server/src/testing/command';
import { openMany } from './drive';
import { startMetered, WORK_DIR } from './metered';
import type { Script } from './script';
import type { Table } from './table';

export const PEERS = ['boardgameio', 'colyseus', 'ws'] as const;
export type Peer = (typeof PEERS)[number];

export interface Contender {
  readonly server: ServerProcess;
  readonly tables: readonly Table[];
}

export async function installPeers(): Promise<void> {
  if (!existsSync('bench/node_modules/boardgame.io'))
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: 'bench', stdio: ['ignore', 2, 2] });
  // Bundled as Hairpin is, so that no peer pays for a TypeScript loader.
  await build({
    entryPoints: PEERS.map((peer) => `bench/server/peers/${peer}-server.ts`),
    outdir: WORK_DIR,
    outExtension: { '.js': '.cjs' },
    bundle: true,
    platform: 'node',
    external: ['boardgame.io', 'immer', '@colyseus/*', 'ws'],
  });
}

export async function startPeer(peer: Peer, scripts: readonly Script[]): Promise<Contender> {
  const server = await startMetered(join(WORK_DIR, `${peer}-server.cjs`));
  // Imported only now, since its packages may have just been installed.
  const { openTable }: { openTable(url: string, script: Script): Promise<Table> } = await import(`./peers/${peer}.ts`);
  return { server, tables: await openMany(scripts.length, (room) => openTable(server.url, scripts[room]!)) };
}

import { build } from 'esbuild';
import { serverBundle } from '../../../scripts/server-bundle';

/** Jest's global setup. A worker thread cannot load TypeScript, so the tests' server gets it built. */
export default async function buildWorker() {
  await build({
    ...serverBundle,
    entryPoints: { worker: 'server/src/workers/worker.ts' },
    outdir: 'node_modules/.cache/hairpin',
    outExtension: { '.js': '.mjs' },
  });
}

import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { serverBundle } from '../../../scripts/server-bundle';

/** Jest's global setup. Worker threads and child processes cannot load TypeScript, so they get it built. */
export default async function buildServer() {
  await build({ ...serverBundle, outdir: 'node_modules/.cache/hairpin/server' });
  writeFileSync('node_modules/.cache/hairpin/package.json', '{ "type": "module" }');
  mkdirSync('node_modules/.cache/hairpin/client', { recursive: true });
  writeFileSync('node_modules/.cache/hairpin/client/index.html', '<head><!--head--></head>');
}

import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { serverBundles } from '../../../scripts/server-bundle';

/** Jest's global setup. Worker threads and child processes cannot load TypeScript, so they get it built. */
export default async function buildServer() {
  await Promise.all(serverBundles('node_modules/.cache/hairpin/server').map((options) => build(options)));
  writeFileSync('node_modules/.cache/hairpin/package.json', '{ "type": "module" }');
  mkdirSync('node_modules/.cache/hairpin/client', { recursive: true });
  writeFileSync('node_modules/.cache/hairpin/client/index.html', '<head><!--head--></head>');
}

import { chmodSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serverBundles } from './server-bundle';

const changed = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Folders count too, so that a deleted file makes the build stale. */
function lastChange(path: string): number {
  if (!statSync(path).isDirectory()) return changed(path);
  const inside = readdirSync(path).filter((name) => name !== 'node_modules');
  return Math.max(changed(path), ...inside.map((name) => lastChange(join(path, name))));
}

async function buildIfStale(part: string, build: () => Promise<unknown>): Promise<void> {
  const stamp = `dist/.${part}-built`;
  if ([part, 'shared', 'scripts', 'package-lock.json'].every((path) => lastChange(path) < changed(stamp))) return;
  console.error(`Building the ${part}…`);
  rmSync(stamp, { force: true });
  rmSync(`dist/${part}`, { recursive: true, force: true });
  await build();
  writeFileSync(stamp, '');
}

await buildIfStale('server', async () => {
  const { build } = await import('esbuild');
  await Promise.all(serverBundles('dist/server').map((options) => build(options)));
  chmodSync('dist/server/hairpin.js', 0o755);
});
await buildIfStale('client', async () => (await import('vite')).build({ root: 'client', logLevel: 'warn' }));

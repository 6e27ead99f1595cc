import { readFileSync } from 'node:fs';
import type { BuildOptions } from 'esbuild';

const { dependencies, version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** The command and its worker. `shared` is inlined; the root package's dependencies are not. */
export const serverBundle: BuildOptions = {
  entryPoints: { hairpin: 'server/src/cli/main.ts', worker: 'server/src/workers/worker.ts' },
  outdir: 'dist/server',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies),
  define: { HAIRPIN_VERSION: JSON.stringify(version) },
  // Inlined CommonJS packages call require().
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  logLevel: 'warning',
};

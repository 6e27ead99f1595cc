import { readFileSync } from 'node:fs';
import type { BuildOptions } from 'esbuild';

const { dependencies, version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** The command and its worker. `shared` is inlined; the root package's dependencies are not. */
export function serverBundles(outdir: string): BuildOptions[] {
  const common: BuildOptions = {
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node26',
    external: Object.keys(dependencies),
    logLevel: 'warning',
  };
  const command: BuildOptions = {
    entryPoints: { hairpin: 'server/src/cli/main.ts' },
    format: 'esm',
    splitting: true,
    define: { HAIRPIN_VERSION: JSON.stringify(version) },
    // Inlined CommonJS packages call require().
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
  };
  // Piscina loads it with require(), and Node aborts the process if a thread is stopped while it requires an ES module.
  const worker: BuildOptions = {
    entryPoints: ['server/src/workers/worker.ts'],
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
  };
  return [command, worker].map((options) => ({ ...common, ...options }));
}

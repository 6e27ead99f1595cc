import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { type Import, importFaults, importsOf } from './import-rules';

// Biome refuses a cycle of files. This refuses a cycle of folders, which it cannot see.

const isSource = (path: string): boolean => /\.tsx?$/.test(path) && !/\.test\.|\/testing\//.test(path);

const imports: Import[] = ['shared/src', 'server/src', 'client/src']
  .flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => posix.join(root, ...name.split(sep))),
  )
  .filter(isSource)
  .flatMap((file) => importsOf(file, readFileSync(file, 'utf8')));

const faults = importFaults(imports);
for (const fault of faults) console.error(`${fault}\n`);
process.exitCode = faults.length > 0 ? 1 : 0;

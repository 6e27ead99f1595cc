// Node runs this file as it is, before any package is installed, so it imports only Node's own modules.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changed = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  console.error('Installing packages…');
  // Output goes to stderr so that a command's --json stays alone on stdout.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', { stdio: ['ignore', 2, 2] });
}

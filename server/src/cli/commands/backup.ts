import { Command } from 'commander';
import type { Location } from '../../store/connect';
import { storageOptions } from './serve';

export const backupCommand: Command = storageOptions(new Command('backup'))
  .description('copy the SQLite database, even while the server runs')
  .argument('[file]', 'where to write the copy (default: a dated name in this folder)')
  .option('--json', 'print one JSON object')
  .action(async (named: string | undefined, { dataDir, databaseUrl, json }: Location & { json?: boolean }) => {
    if (databaseUrl) throw new Error('This server keeps its data in PostgreSQL. Back that up with pg_dump.');
    // The copy holds every room's links.
    process.umask(0o077);
    const file = await (await import('../../store/sqlite/backups')).backUp(dataDir, named);
    console.log(json ? JSON.stringify({ file }) : `Copied the database to ${file}`);
  });

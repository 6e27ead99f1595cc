import { counted } from '@hairpin/shared/commentary/words';
import { Command } from 'commander';
import type { Location } from '../store/connect';
import { storageOptions } from './serve';

export const restoreCommand: Command = storageOptions(new Command('restore'))
  .description('check a backup and make it the SQLite database, keeping the one that it replaces')
  .argument('<file>', 'a copy made by "hairpin backup"')
  .option('--json', 'print one JSON object')
  .addHelpText('after', '\nStop the server first.')
  .action(async (file: string, { dataDir, databaseUrl, json }: Location & { json?: boolean }) => {
    if (databaseUrl) throw new Error('This server keeps its data in PostgreSQL. Restore that with psql.');
    const { database, rooms, kept } = await (await import('../store/sqlite/backups')).restore(dataDir, file);
    if (json) return console.log(JSON.stringify({ file, database, rooms, kept }));
    console.log(`Restored ${counted(rooms, 'room')} from ${file} to ${database}`);
    if (kept) console.log(`The database that was there is now ${kept}`);
  });

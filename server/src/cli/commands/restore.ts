import { messages } from '@hairpin/shared/text/messages';
import { Command } from 'commander';
import type { Location } from '../../store/connect';
import { storageOptions } from './serve';

const t = messages({ restored: 'Restored {rooms, plural, one {# room} other {# rooms}} from {file} to {database}' });

export const restoreCommand: Command = storageOptions(new Command('restore'))
  .description('check a backup and make it the SQLite database, keeping the one that it replaces')
  .argument('<file>', 'a copy made by "hairpin backup"')
  .option('--json', 'print one JSON object')
  .addHelpText('after', '\nStop the server first.')
  .action(async (file: string, { dataDir, databaseUrl, json }: Location & { json?: boolean }) => {
    if (databaseUrl) throw new Error('This server keeps its data in PostgreSQL. Restore that with psql.');
    const { database, rooms, kept } = await (await import('../../store/sqlite/backups')).restore(dataDir, file);
    if (json) return console.log(JSON.stringify({ file, database, rooms, kept }));
    console.log(t('restored', { rooms, file, database }));
    if (kept) console.log(`The database that was there is now ${kept}`);
  });

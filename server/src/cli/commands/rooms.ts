import { Command } from 'commander';
import type { Location } from '../../store/connect';
import { portOption, publicUrlOption, storageOptions } from './serve';

interface Flags extends Location {
  readonly port: number;
  readonly publicUrl?: string;
  readonly json?: boolean;
}

async function rooms(id: string | undefined, flags: Flags): Promise<void> {
  const { recentRooms, recoveryPath } = await import('../../store/queries/operator');
  const db = await (await import('../../store/connect')).connectAsItIs(flags);
  try {
    if (id) {
      const link = `${flags.publicUrl ?? `http://localhost:${flags.port}/`}${await recoveryPath(db, id)}`;
      console.log(
        flags.json
          ? JSON.stringify({ link })
          : `Whoever opens this link within a day becomes the host. It works once.\n${link}`,
      );
      return;
    }
    const list = await recentRooms(db);
    if (flags.json) console.log(JSON.stringify({ rooms: list }));
    else if (list.length === 0) console.log('There are no rooms yet.');
    else {
      for (const room of list)
        console.log(`${room.id}  ${room.usedAt.slice(0, 16)}  ${room.status.padEnd(7)}  ${room.names.join(', ')}`);
      console.log('\nFor a host recovery link: hairpin rooms ID');
    }
  } finally {
    await db.destroy();
  }
}

export const roomsCommand: Command = storageOptions(new Command('rooms'))
  .description('list the rooms last used, or make a host recovery link for one')
  .argument('[id]', 'a room’s id from the list')
  .addOption(publicUrlOption())
  .addOption(portOption())
  .option('--json', 'print one JSON object')
  .action(rooms);

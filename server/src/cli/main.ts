#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { backupCommand } from './commands/backup';
import { importCommand } from './commands/import';
import { printCommand } from './commands/print';
import { restoreCommand } from './commands/restore';
import { roomsCommand } from './commands/rooms';
import { serveCommand } from './commands/serve';
import { simulateCommand } from './commands/simulate';
import { solveCommand } from './commands/solve';
import { tracksCommand } from './commands/tracks';
import { verifyCommand } from './commands/verify';
import { exitOnSignals } from './serving/signals';

declare const HAIRPIN_VERSION: string;

// Each command's file only declares its flags, and imports its work when run, so that start-up stays quick.
const program = new Command('hairpin')
  .description('Tabletop car racing for friends who are apart.')
  .version(HAIRPIN_VERSION);

program.addCommand(serveCommand(fileURLToPath(new URL('..', import.meta.url))).hook('preAction', exitOnSignals));
program.addCommand(tracksCommand);
program.addCommand(importCommand);
program.addCommand(printCommand);
program.addCommand(solveCommand);
program.addCommand(simulateCommand);
program.addCommand(verifyCommand);
for (const command of [roomsCommand, backupCommand, restoreCommand])
  program.addCommand(command.hook('preAction', exitOnSignals));

try {
  await program.parseAsync();
} catch (fault) {
  console.error(`hairpin: ${fault instanceof Error ? fault.message : fault}`);
  process.exit(1);
}

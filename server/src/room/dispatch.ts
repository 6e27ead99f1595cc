import type { Command } from '@hairpin/shared/protocol/commands';
import type { Reply } from '@hairpin/shared/protocol/messages';
import { claimCommands } from './commands/claims';
import type { Handler, Handlers, Resources } from './commands/handlers';
import { hostCommands } from './commands/host';
import { senderOf } from './commands/permissions';
import { queries } from './commands/queries';
import { raceCommands } from './commands/race';
import { seatCommands } from './commands/seats';
import { seriesCommands } from './commands/series';
import type { RoomActor } from './room-actor';
import type { Connection } from './state/connections';
import type { Task } from './state/outcome';

const HANDLERS: Handlers<Exclude<Command['type'], 'chat' | 'react'>> = {
  ...queries,
  ...seatCommands,
  ...claimCommands,
  ...hostCommands,
  ...raceCommands,
  ...seriesCommands,
};

/** Hands a command to its handler, and the handler's outcome to the room. */
export async function dispatch(
  actor: RoomActor,
  resources: Resources,
  connection: Connection,
  command: Command,
): Promise<Reply> {
  if (command.type === 'chat' || command.type === 'react') {
    const sender = senderOf(actor.state, connection, command.type);
    return 'ok' in sender ? sender : actor.chat.receive(sender, command);
  }
  const handler = HANDLERS[command.type] as Handler<Command>;
  const task: Task = (state) => {
    const sender = senderOf(state, connection, command.type);
    return 'ok' in sender ? sender : handler(state, sender, command, resources);
  };
  return command.type in queries ? actor.query(task) : actor.submit(task);
}

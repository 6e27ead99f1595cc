import { prompts } from '@hairpin/shared/games/play';
import { type Command, HOST_COMMANDS, STAND_IN_COMMANDS } from '@hairpin/shared/protocol/commands';
import type { Look, Reply } from '@hairpin/shared/protocol/messages';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { shutOut } from './admission/access';
import { claimCommands } from './commands/claims';
import { hostCommands } from './commands/host';
import { raceCommands } from './commands/race';
import { seatCommands } from './commands/seats';
import { seriesCommands } from './commands/series';
import type { Table } from './room-actor';
import type { Connection } from './state/connections';
import { type Actor, DONE, type Handlers, type Outcome } from './state/outcome';

const NOT_RACED = refuse('no-race.yet');

/** These change neither the room nor the race, so they do not wait in its queue. */
const atOnce: Handlers<'chat' | 'react' | 'sync' | 'look' | 'ping'> = {
  chat: (table, actor, { text }) => table.chat.say(actor, text, 'chat'),
  react: (table, actor, { reaction }) => table.chat.say(actor, reaction, 'reaction'),
  ping: () => DONE,
  sync({ turns }, { connection }, { race, have }) {
    if (!turns) return NOT_RACED;
    connection.send('race', turns.running.since(race === turns.running.record.number ? have : 0));
    connection.send('clocks', turns.clocks());
    return DONE;
  },
  look({ turns }): Look | Refusal {
    if (!turns) return NOT_RACED;
    const { track: _, ...race } = turns.running.race;
    return { ok: true, race, prompts: prompts(turns.running.race) };
  },
};

const HANDLERS: Handlers<Command['type']> = {
  ...atOnce,
  ...seatCommands,
  ...claimCommands,
  ...hostCommands,
  ...raceCommands,
  ...seriesCommands,
};

const HOST_ONLY = new Set<string>(HOST_COMMANDS.map(({ shape }) => shape.type.def.values[0]!));

async function run(table: Table, connection: Connection, command: Command): Promise<Reply> {
  const { person, watchOnly } = connection;
  const member = table.members.get(person);
  // Checked again here, since the command may have waited behind the one that removed its sender.
  const gone = shutOut(table.room, member);
  if (gone) return gone;
  const actor: Actor = { ...member!, isHost: !watchOnly && person === table.room.host, connection };
  if (HOST_ONLY.has(command.type) && !actor.isHost) {
    if (watchOnly || person !== table.deputy.person) return refuse('not-host');
    if (!STAND_IN_COMMANDS.includes(command.type)) return refuse('not-host.stand-in');
  }
  if (watchOnly && !(command.type in atOnce) && command.type !== 'rename') {
    return refuse('watch-only');
  }
  const handler = HANDLERS[command.type] as (
    table: Table,
    actor: Actor,
    command: Command,
  ) => Outcome | Promise<Outcome>;
  const outcome = await handler(table, actor, command);
  if ('ok' in outcome) return outcome;
  await table.commit(outcome);
  return DONE;
}

export const obey = (table: Table, connection: Connection, command: Command): Promise<Reply> =>
  command.type in atOnce ? run(table, connection, command) : table.enqueue(() => run(table, connection, command));

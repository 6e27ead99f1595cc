import { type Command, HOST_COMMANDS, STAND_IN_COMMANDS } from '@hairpin/shared/protocol/commands';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { whyShutOut } from '../admission/access';
import { isSeated } from '../record/seats';
import type { Connection } from '../state/connections';
import type { RoomState } from '../state/room-state';
import type { Sender } from './handlers';

const HOST_ONLY = new Set<string>(HOST_COMMANDS.map(({ shape }) => shape.type.def.values[0]!));
const CHAT: readonly Command['type'][] = ['chat', 'react'];
const FOR_WATCHERS: readonly Command['type'][] = [...CHAT, 'sync', 'look', 'ping', 'rename'];

/** Who is behind a connection, if they may give this kind of command. Each command checks whose seat or car it names. */
export function senderOf(state: RoomState, connection: Connection, type: Command['type']): Sender | Refusal {
  const { room, members, standIn } = state;
  const { person, watchOnly } = connection;
  const member = members.get(person);
  // The command may have waited behind the one that removed its sender.
  const gone = whyShutOut(room, member);
  if (gone) return gone;
  const isHost = !watchOnly && person === room.host;
  if (HOST_ONLY.has(type) && !isHost) {
    if (watchOnly || person !== standIn) return refuse('not-host');
    if (!STAND_IN_COMMANDS.includes(type)) return refuse('not-host.stand-in');
  }
  if (watchOnly && !FOR_WATCHERS.includes(type)) return refuse('watch-only');
  if (CHAT.includes(type) && !room.settings.spectatorChat && !isHost && !isSeated(room, person)) return refuse('muted');
  return { ...member!, isHost, connection };
}

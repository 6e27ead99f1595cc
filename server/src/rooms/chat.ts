import type { ChatLine, Reply } from '@hairpin/shared/protocol/messages';
import { refuse } from '@hairpin/shared/refusal';
import { type Actor, DONE } from './actor';
import { isSeated } from './seats';
import type { Table } from './table';

const KEPT = 50;

/** Table talk. It is never stored: the recent lines last as long as the room is in memory. */
export class Chat {
  recent: ChatLine[] = [];

  constructor(private readonly table: Table) {}

  async say(actor: Actor, text: string, as: 'chat' | 'reaction'): Promise<Reply> {
    const { room, services, wire } = this.table;
    if (!room.settings.spectatorChat && !actor.isHost && !isSeated(room, actor.id)) {
      return refuse('muted', 'The host has turned spectators’ chat off.');
    }
    const allowed = await services.chatRate.consume(actor.id).then(Boolean, () => false);
    if (!allowed) return refuse('busy', 'You are chatting too fast. Wait a few seconds.');
    const line = { person: actor.id, name: actor.name, text };
    if (as === 'reaction') wire.broadcast('reaction', line);
    else {
      this.recent = [...this.recent.slice(1 - KEPT), line];
      wire.broadcast('chat', { lines: [line] });
    }
    return DONE;
  }
}

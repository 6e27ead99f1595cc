import type { ChatLine, Messages, Remark, Reply } from '@hairpin/shared/protocol/messages';
import { CHAT_LINES } from '@hairpin/shared/protocol/room';
import { refuse } from '@hairpin/shared/refusal';
import { isSeated } from './record/seats';
import type { Table } from './room-actor';
import { type Actor, DONE } from './state/outcome';

const NOT_SAID = refuse('unavailable.chat');

/** Table talk. Each line is stored before it is shown; reactions are only passed on. */
export class Chat {
  private count: number;

  constructor(
    private readonly table: Table,
    private lines: readonly ChatLine[],
  ) {
    this.count = lines.at(-1)?.n ?? 0;
  }

  /** What a page should show. The words of someone who is removed go with them. */
  get recent(): Messages['chat'] {
    return { lines: this.lines.filter(({ person }) => !this.table.members.get(person)?.removed), recent: true };
  }

  nameOf(person: string): string | undefined {
    return this.lines.findLast((line) => line.person === person)?.name;
  }

  async say(actor: Actor, text: string, as: 'chat' | 'reaction'): Promise<Reply> {
    const { room, services, wire } = this.table;
    if (!room.settings.spectatorChat && !actor.isHost && !isSeated(room, actor.id)) {
      return refuse('muted');
    }
    const allowed = await services.chatRate.consume(actor.id).then(Boolean, () => false);
    if (!allowed) return refuse('busy.chat');
    const remark = { person: actor.id, name: actor.name, text };
    if (as === 'chat') return this.add(remark);
    wire.broadcast('reaction', remark);
    return DONE;
  }

  /** It does not go through the room's queue, where a talkative crowd would hold up moves. */
  private async add(remark: Remark): Promise<Reply> {
    const { services, lease, wire } = this.table;
    const line = { ...remark, n: ++this.count };
    try {
      await services.commits.write(lease, { chat: line });
    } catch {
      return NOT_SAID;
    }
    this.lines = [...this.lines.slice(1 - CHAT_LINES), line];
    wire.broadcast('chat', { lines: [line] });
    return DONE;
  }
}

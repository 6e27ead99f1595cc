import type { CommandOf } from '@hairpin/shared/protocol/commands';
import type { ChatLine, Reply } from '@hairpin/shared/protocol/messages';
import { CHAT_LINES } from '@hairpin/shared/protocol/room';
import { refuse } from '@hairpin/shared/refusal';
import type { Lease, Member } from '../store/schema/records';
import type { RoomServices } from './services';
import type { Send } from './state/connections';

/**
 * Each line is stored before it is shown; reactions are only passed on. Neither goes through the room's queue, where a
 * talkative crowd would hold up moves.
 */
export class Chat {
  private count: number;

  constructor(
    private readonly services: Pick<RoomServices, 'chatRate' | 'commits'>,
    private readonly lease: Lease,
    private readonly broadcast: Send,
    private recent: readonly ChatLine[],
  ) {
    this.count = recent.at(-1)?.n ?? 0;
  }

  get lines(): readonly ChatLine[] {
    return this.recent;
  }

  async receive({ id: person, name }: Member, command: CommandOf<'chat' | 'react'>): Promise<Reply> {
    const allowed = await this.services.chatRate.consume(person).then(Boolean, () => false);
    if (!allowed) return refuse('busy.chat');
    if (command.type === 'chat') return this.add({ person, name, text: command.text, n: ++this.count });
    this.broadcast('reaction', { person, name, text: command.reaction });
    return { ok: true };
  }

  private async add(line: ChatLine): Promise<Reply> {
    try {
      await this.services.commits.write(this.lease, { chat: line });
    } catch {
      return refuse('unavailable.chat');
    }
    this.recent = [...this.recent.slice(1 - CHAT_LINES), line];
    this.broadcast('chat', { lines: [line] });
    return { ok: true };
  }
}

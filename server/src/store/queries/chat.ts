import type { ChatLine } from '@hairpin/shared/protocol/messages';
import { CHAT_LINES } from '@hairpin/shared/protocol/room';
import type { Database } from '../schema/tables';
import { parseStored } from './corruption';

export async function writeChat(db: Database, room_id: string, line: ChatLine): Promise<void> {
  await db
    .insertInto('chat')
    .values({ room_id, n: line.n, doc: JSON.stringify(line) })
    .execute();
  await db
    .deleteFrom('chat')
    .where('room_id', '=', room_id)
    .where('n', '<=', line.n - CHAT_LINES)
    .execute();
}

/** The oldest first. */
export async function readChat(db: Database, roomId: string): Promise<ChatLine[]> {
  const rows = await db.selectFrom('chat').select('doc').where('room_id', '=', roomId).orderBy('n').execute();
  return rows.map(({ doc }) => parseStored(doc));
}

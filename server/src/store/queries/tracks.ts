import type { TrackCard } from '@hairpin/shared/track/track';
import type { Database } from '../schema/tables';

/** A track and its file as JSON text, which goes to the database and to pages without being parsed. */
export interface PackedTrack {
  readonly card: TrackCard;
  readonly doc: string;
}

export async function saveTrack(db: Database, { card, doc }: PackedTrack): Promise<void> {
  await db
    .insertInto('tracks')
    .values({ id: card.id, created_at: Date.now(), card: JSON.stringify(card), doc })
    .onConflict((clash) => clash.column('id').doNothing())
    .execute();
}

export async function readTrackColumn(db: Database, id: string, column: 'card' | 'doc'): Promise<string | undefined> {
  return (await db.selectFrom('tracks').select(column).where('id', '=', id).executeTakeFirst())?.[column];
}

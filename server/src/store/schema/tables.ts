import type { Kysely } from 'kysely';

/** Times are milliseconds since 1970, and `doc` columns are JSON. No column is boolean: SQLite has no such type. */
export interface Tables {
  rooms: {
    id: string;
    epoch: number;
    /** The Colyseus room that holds it in memory, if any. */
    live_id: string | null;
    listed: number;
    races: number;
    used_at: number;
    doc: string;
  };
  /** Replaced links stay, so that people with a seat can still find the room by them. */
  links: { link: string; room_id: string; kind: 'play' | 'watch' };
  members: { room_id: string; id: string; doc: string };
  passes: { hash: string; room_id: string; seat: string; owner: string; expires_at: number };
  races: { room_id: string; number: number; track_id: string; doc: string; result: string | null };
  steps: { room_id: string; race: number; n: number; intent: string; events: string; dice: number; waiting: number };
  /** Steps that are as safely stored, but not yet filed in `steps`. */
  fresh_steps: Tables['steps'];
  /** A view of both, for reading. */
  all_steps: Tables['steps'];
  /** Only for races that are under way. */
  plans: { room_id: string; race: number; car: number; doc: string };
  /** A room's latest lines. */
  chat: { room_id: string; n: number; doc: string };
  /** Named by a hash of the content, and never changed. */
  tracks: { id: string; created_at: number; card: string; doc: string };
}

export type Database = Kysely<Tables>;

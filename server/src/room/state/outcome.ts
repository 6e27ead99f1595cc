import type { Command, CommandOf } from '@hairpin/shared/protocol/commands';
import type { Reply } from '@hairpin/shared/protocol/messages';
import type { Refusal } from '@hairpin/shared/refusal';
import type { Change, Member } from '../../store/records';
import type { Table } from '../room-actor';
import type { Connection } from './connections';

/** Who gave a command. */
export interface Actor extends Member {
  /** Never true of a stand-in. */
  readonly isHost: boolean;
  readonly connection: Connection;
}

/** A change for the table to commit, or the answer of a command that has done its own work. */
export type Outcome = Change | Reply | Refusal;

export type Handlers<T extends Command['type']> = {
  readonly [K in T]: (table: Table, actor: Actor, command: CommandOf<K>) => Outcome | Promise<Outcome>;
};

export const DONE: Reply = { ok: true };

export function without<V>(record: Readonly<Record<string, V>>, key: string): Record<string, V> {
  const { [key]: _, ...rest } = record;
  return rest;
}

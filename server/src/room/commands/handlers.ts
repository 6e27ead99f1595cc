import type { Command, CommandOf } from '@hairpin/shared/protocol/commands';
import type { Member } from '../../store/schema/records';
import type { TrackCache } from '../../tracks/track-cache';
import type { Timing } from '../race/prompt-scheduler';
import type { Connection } from '../state/connections';
import type { Task } from '../state/outcome';
import type { RoomState } from '../state/room-state';

/** Who gave a command. */
export interface Sender extends Member {
  /** Never true of a stand-in. */
  readonly isHost: boolean;
  readonly connection: Connection;
}

/** What a command may need from outside its room. */
export interface Resources {
  readonly tracks: TrackCache;
  readonly timing: Timing;
}

export type Handler<C> = (state: RoomState, sender: Sender, command: C, resources: Resources) => ReturnType<Task>;

export type Handlers<T extends Command['type']> = { readonly [K in T]: Handler<CommandOf<K>> };

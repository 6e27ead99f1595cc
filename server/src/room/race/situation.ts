import type { PlannedMove } from '@hairpin/shared/engine/planning';
import type { Prompt, Race } from '@hairpin/shared/games/types';
import type { Hold, Seat } from '@hairpin/shared/protocol/room';
import type { RoomRecord } from '../../store/schema/records';
import { seatById } from '../record/seats';

/** One race, as its scheduler sees it. */
export interface RaceFacts {
  readonly race: Race;
  readonly prompts: readonly Prompt[];
  /** Seat ids, by car. */
  readonly field: readonly string[];
  /** By car. */
  readonly plans: ReadonlyMap<number, readonly PlannedMove[]>;
}

/** The room around a race, as its scheduler sees it. */
export interface RoomFacts {
  readonly room: RoomRecord;
  readonly connections: { isHereToPlay(person: string): boolean };
  /** Set from a failed commit until the room has been read again from the database. */
  readonly storageDown: boolean;
}

/** The seat that drives a car, unless it has been given up. */
export const seatOfCar = (room: RoomRecord, { field }: Pick<RaceFacts, 'field'>, car: number): Seat | undefined =>
  seatById(room, field[car]);

/** Why a race is standing still. Bots still answer while it is `empty`, so that it comes to rest on a person's move. */
export function holdOf({ room, connections, storageDown }: RoomFacts, facts: RaceFacts | undefined): Hold {
  if (storageDown) return 'storage';
  if (!facts || facts.race.ended) return '';
  if (room.paused) return 'paused';
  let needed = false;
  for (let car = 0; car < facts.field.length; car++) {
    const seat = seatOfCar(room, facts, car);
    if (!seat?.owner) continue;
    if (connections.isHereToPlay(seat.owner)) return '';
    needed ||= facts.race.cars[car]!.status === 'running' && room.autopilot[seat.id] !== 'host';
  }
  return needed ? 'empty' : '';
}

/** Whether nothing at all may be played, not even by a bot. */
export const isStopped = (hold: Hold): boolean => hold === 'paused' || hold === 'storage';

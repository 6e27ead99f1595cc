import { readRace } from '../store/races';
import type { Member, RoomRecord } from '../store/records';
import { readRoom } from '../store/rooms';
import { RunningRace } from './running-race';
import type { Services } from './services';

export interface Loaded {
  readonly room: RoomRecord;
  readonly members: readonly Member[];
  readonly running?: RunningRace;
}

/** Whether a fault in loading lies in the stored data, and not in reaching the database. */
export const isDamage = (fault: unknown): boolean =>
  ['SyntaxError', 'TypeError', 'RangeError'].includes((fault as Error).name);

export async function load({ db, tracks }: Services, id: string): Promise<Loaded> {
  const { room, members } = await readRoom(db, id);
  if (room.race === 0) return { room, members };
  const stored = await readRace(db, id, room.race);
  const track = stored && (await tracks.track(stored.record.trackId));
  if (!stored || !track) throw new RangeError(`Race ${room.race} or its track is missing`);
  return { room, members, running: new RunningRace(stored.record, track, stored.steps, stored.dice) };
}

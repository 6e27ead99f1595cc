import type { Settings } from '@hairpin/shared/protocol/room';
import type { TrackCard } from '@hairpin/shared/track/track';
import { type GameId, MAX_CARS } from '@hairpin/shared/track/track';
import { personId, token } from '../../crypto/secrets';
import { insertRoom } from '../../store/queries/rooms';
import type { Member, RoomRecord } from '../../store/schema/records';
import type { Database } from '../../store/schema/tables';
import { withSeat } from '../record/seats';
import { guestName } from './guest-names';

interface NewRoom {
  readonly key: string;
  readonly name?: string;
  readonly game?: GameId;
}

/** Stores a room with its maker seated as the host, and returns its play link. */
export async function createRoom(
  db: Database,
  { key, name, game = 'vector' }: NewRoom,
  track: TrackCard,
): Promise<string> {
  // Never starts with a dash, which a command line would take for a flag.
  const id = `r${token()}`;
  const host: Member = { id: personId(id, key), name: name ?? guestName([]), mayPlay: true };
  const settings: Settings = {
    game: track.field[game] > 0 ? game : 'vector',
    track: track.id,
    laps: 1,
    options: [],
    clock: 'auto',
    seats: MAX_CARS,
    ownCars: false,
    balanced: false,
    mostHelp: 'crashes',
    locked: false,
    spectators: true,
    spectatorChat: true,
    listed: false,
  };
  const room: RoomRecord = {
    playLink: token(),
    watchLink: token(),
    host: host.id,
    hostLeftAt: 0,
    passwordHash: '',
    settings,
    track,
    seats: [],
    status: 'lobby',
    race: 0,
    field: [],
    paused: false,
    nextSecret: token(),
    salts: {},
    autopilot: {},
    orders: {},
    claims: {},
  };
  await insertRoom(db, id, withSeat(room, { owner: host.id, name: host.name }), host);
  return room.playLink;
}

import { hashText } from '@hairpin/shared/dice/seeded';
import type { PostAnswers, Request, RoomSummary } from '@hairpin/shared/protocol/api';
import type { Replay } from '@hairpin/shared/protocol/replay';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { progressOf } from '@hairpin/shared/series/series';
import { digest } from '../crypto/secrets';
import { checkCredentials, NOT_FOUND, whyShutOut } from '../room/admission/access';
import { raceLinkOf, readRaceLink } from '../room/race/race-link';
import { seatById } from '../room/record/seats';
import { finishedRace, pastRaces, readRace, waitingCars } from '../store/queries/races';
import { type FoundRoom, findRoom, readMember, readRoomDoc } from '../store/queries/rooms';
import type { RoomRecord } from '../store/schema/records';
import { type Directory, visitorOf } from '../transport/directory';
import type { Services } from '../transport/services';

// What can be read about a room without loading it.

interface Opened {
  readonly found: FoundRoom;
  readonly room: RoomRecord;
  readonly person: string;
}

/** The same checks as for joining the room, so that its races are exactly as private as it is. */
async function open({ db }: Services, request: Request<'races'>): Promise<Opened | Refusal> {
  const found = await findRoom(db, request.link);
  if (!found) return NOT_FOUND;
  const room: RoomRecord = JSON.parse(found.doc);
  const visitor = visitorOf(found, request);
  const member = await readMember(db, found.id, visitor.person);
  const refusal =
    (await checkCredentials(room, member, visitor)) ??
    whyShutOut(room, member ?? { id: visitor.person, name: '', mayPlay: false });
  return refusal ?? { found, room, person: visitor.person };
}

export const summaryOf = ({ status, settings, track, seats, series }: RoomRecord, link: string): RoomSummary => ({
  link,
  status,
  game: settings.game,
  track: track.name,
  names: seats.map(({ name }) => name),
  ...(series && { series: progressOf(series) }),
});

export async function myRooms(
  services: Services,
  directory: Directory,
  { key, links }: Request<'my-rooms'>,
): Promise<PostAnswers['my-rooms']> {
  const rooms = [];
  for (const link of links) {
    const opened = await open(services, { key, link }).catch(() => NOT_FOUND);
    if ('ok' in opened) continue;
    const { found, room, person } = opened;
    const waiting = room.status === 'racing' ? await waitingCars(services.db, found.id, room.race) : 0;
    const movers = room.field.flatMap((id, car) => (waiting & (1 << car) ? [seatById(room, id)] : []));
    // A restart can leave a race on a bot's move, with nobody there to load it again.
    if (!room.paused && movers.some((seat) => seat?.bot)) void directory.wake(found);
    rooms.push({ ...summaryOf(room, link), myTurn: movers.some((seat) => seat?.owner === person) });
  }
  return { rooms };
}

export async function races(services: Services, request: Request<'races'>): Promise<PostAnswers['races'] | Refusal> {
  const opened = await open(services, request);
  if ('ok' in opened) return opened;
  const { found, room } = opened;
  const past = await pastRaces(services.db, found.id);
  return { races: past.map(({ record, result }) => ({ ...result, link: raceLinkOf(found.id, room, record) })) };
}

async function replayOf(services: Services, roomId: string, race: number): Promise<Replay | Refusal> {
  const stored = await readRace(services.db, roomId, race);
  // Until the end, the intents and the seed are secrets.
  if (!stored?.over) return refuse('not-found.race');
  const { setup, trackId, secret, salts } = stored.record;
  const { track } = JSON.parse((await services.tracks.doc(trackId))!);
  return {
    format: 'hairpin-replay',
    version: 1,
    setup,
    track,
    dice: { seedHash: hashText(secret), secret, salts },
    steps: stored.steps,
  };
}

export async function replay(services: Services, request: Request<'replay'>): Promise<Replay | Refusal> {
  const opened = await open(services, request);
  return 'ok' in opened ? opened : replayOf(services, opened.found.id, request.race);
}

const NO_SUCH_RACE = refuse('not-found.race-link');

/** A race by its own link, which needs no key or password, and admits to nothing else. */
export async function linkedRace(services: Services, link: string): Promise<Replay | Refusal> {
  const named = readRaceLink(link);
  if (!named) return NO_SUCH_RACE;
  const { roomId, race } = named;
  const [doc, record] = [await readRoomDoc(services.db, roomId), await finishedRace(services.db, roomId, race)];
  const genuine = doc && record && digest(raceLinkOf(roomId, JSON.parse(doc), record)) === digest(link);
  return genuine ? replayOf(services, roomId, race) : NO_SUCH_RACE;
}

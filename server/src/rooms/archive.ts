import { hashText } from '@hairpin/shared/dice/seeded';
import type { Replay } from '@hairpin/shared/games/replay';
import type { PostAnswers, Request, RoomSummary } from '@hairpin/shared/protocol/api';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { progressOf } from '@hairpin/shared/series/series';
import { pastRaces, readRace, waitingCars } from '../store/races';
import type { RoomRecord } from '../store/records';
import { findRoom, readMember } from '../store/rooms';
import { visitorOf } from './directory';
import { NOT_FOUND, shutOut, turnAway } from './door';
import { seatOfCar } from './seats';
import type { Services } from './services';

// What can be read about a room without loading it.

interface Opened {
  readonly id: string;
  readonly room: RoomRecord;
  readonly person: string;
}

/** The same door as the room's own, so that its races are exactly as private as it is. */
async function open({ db }: Services, request: Request<'races'>): Promise<Opened | Refusal> {
  const found = await findRoom(db, request.link);
  if (!found) return NOT_FOUND;
  const room: RoomRecord = JSON.parse(found.doc);
  const visitor = visitorOf(found, request);
  const member = await readMember(db, found.id, visitor.person);
  const refusal =
    (await turnAway(room, member, visitor)) ??
    shutOut(room, member ?? { id: visitor.person, name: '', mayPlay: false });
  return refusal ?? { id: found.id, room, person: visitor.person };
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
  { key, links }: Request<'my-rooms'>,
): Promise<PostAnswers['my-rooms']> {
  const rooms = [];
  for (const link of links) {
    const opened = await open(services, { key, link }).catch(() => NOT_FOUND);
    if ('ok' in opened) continue;
    const { id, room, person } = opened;
    const waiting = room.status === 'racing' ? await waitingCars(services.db, id, room.race) : 0;
    const myTurn = room.field.some((_, car) => waiting & (1 << car) && seatOfCar(room, car)?.owner === person);
    rooms.push({ ...summaryOf(room, link), myTurn });
  }
  return { rooms };
}

export async function races(services: Services, request: Request<'races'>): Promise<PostAnswers['races'] | Refusal> {
  const opened = await open(services, request);
  return 'ok' in opened ? opened : { races: await pastRaces(services.db, opened.id) };
}

export async function replay(services: Services, request: Request<'replay'>): Promise<Replay | Refusal> {
  const opened = await open(services, request);
  if ('ok' in opened) return opened;
  const stored = await readRace(services.db, opened.id, request.race);
  // Until the end, the intents and the seed are secrets.
  if (!stored?.over) return refuse('not-found', 'This room has no finished race of that number.');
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

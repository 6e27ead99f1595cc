import { matchMaker } from '@colyseus/core';
import type { PostAnswers, Request } from '@hairpin/shared/protocol/api';
import type { Reply } from '@hairpin/shared/protocol/messages';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { digest, personId } from '../crypto/secrets';
import { NOT_FOUND, type Visitor } from '../room/admission/access';
import { type FoundRoom, findRoom } from '../store/queries/rooms';
import { ColyseusRoom, GONE, type Ticket } from './colyseus-room';
import type { Services } from './services';

export const ROOM_TYPE = 'room';
const ATTEMPTS = 4;

type Listing = Awaited<ReturnType<typeof matchMaker.createRoom>>;

export function visitorOf(found: FoundRoom, { link, key, name, password, pass, page }: Request<'join'>): Visitor {
  return {
    person: personId(found.id, key),
    link,
    watchOnly: found.kind === 'watch',
    name,
    password,
    passHash: pass && digest(pass),
    page,
  };
}

/** The database still names the copies that a killed process held. */
export async function stillLive<T extends { readonly liveId: string | null }>(rooms: readonly T[]): Promise<T[]> {
  const live = await matchMaker.findRoomsByIds(rooms.flatMap(({ liveId }) => liveId ?? []));
  return rooms.filter(({ liveId }) => liveId && live.has(liveId));
}

/** Leads a link to the one live copy of its room, loading it here if no process has it. */
export class Directory {
  /** A crowd that opens a link together loads the room once. */
  private readonly opening = new Map<string, Promise<Listing | Refusal>>();

  constructor(private readonly services: Services) {
    ColyseusRoom.services = services;
    matchMaker.defineRoomType(ROOM_TYPE, ColyseusRoom);
  }

  async join(request: Request<'join'>): Promise<PostAnswers['join'] | Refusal> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const found = await findRoom(this.services.db, request.link);
      if (!found) return NOT_FOUND;
      const answer = await this.enter(found, visitorOf(found, request));
      if (!('ok' in answer) || answer.code !== GONE.code) return answer;
    }
    return refuse('unavailable.moving');
  }

  /** Loads a room if no process has it. It leaves memory again once it has nothing to do. */
  async wake(found: FoundRoom): Promise<void> {
    await this.liveCopy(found).catch((err) => this.services.config.log.error({ err }, 'A room could not be woken'));
  }

  private async liveCopy(found: FoundRoom): Promise<Listing | Refusal> {
    return (found.liveId && (await matchMaker.getRoomById(found.liveId))) || this.open(found);
  }

  private async enter(found: FoundRoom, visitor: Visitor): Promise<PostAnswers['join'] | Refusal> {
    const listing = await this.liveCopy(found);
    if ('ok' in listing) return listing as Refusal;
    try {
      const reply: Reply = await matchMaker.remoteRoomCall<ColyseusRoom, 'authorize'>(listing.roomId, 'authorize', [
        visitor,
      ]);
      if (!reply.ok) return reply;
      const ticket: Ticket = { person: visitor.person, watchOnly: visitor.watchOnly };
      return { reservation: await matchMaker.reserveSeatFor(listing, ticket) };
    } catch {
      // Its process may be dead; if so this clears its listings, and the next attempt loads the room here.
      if (listing.processId !== matchMaker.processId) await matchMaker.healthCheckProcessId(listing.processId);
      return GONE;
    }
  }

  private open(found: FoundRoom): Promise<Listing | Refusal> {
    let opening = this.opening.get(found.id);
    if (!opening) {
      opening = this.load(found).finally(() => this.opening.delete(found.id));
      this.opening.set(found.id, opening);
    }
    return opening;
  }

  /** The copy is listed before it claims the room, so whoever reads its id from the database can find it. */
  private async load({ id, epoch, liveId }: FoundRoom): Promise<Listing | Refusal> {
    const listing = await matchMaker.handleCreateRoom(ROOM_TYPE, {});
    const refusal = await (matchMaker.getLocalRoomById(listing.roomId) as ColyseusRoom).open({ id, epoch });
    // The copy before may be alive but unlisted, with people waiting in it. Usually it is dead, and nothing answers.
    if (!refusal && liveId && this.canReach(liveId))
      matchMaker.remoteRoomCall<ColyseusRoom, 'shut'>(liveId, 'shut', []).catch(() => {});
    return refusal ?? listing;
  }

  /** Without Redis, a call to a room that is not in this process can only wait out its timeout. */
  private canReach(roomId: string): boolean {
    return Boolean(this.services.config.redisUrl || matchMaker.getLocalRoomById(roomId));
  }
}

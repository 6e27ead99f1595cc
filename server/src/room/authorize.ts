import type { Reply } from '@hairpin/shared/protocol/messages';
import { refuse } from '@hairpin/shared/refusal';
import { readPass } from '../store/queries/rooms';
import { checkCredentials, type Visitor } from './admission/access';
import { admitByLink, admitByPass } from './admission/admit';
import type { RoomActor } from './room-actor';
import type { RoomServices } from './services';

/** Lets a visitor in, or says why not. Their socket opens afterwards. */
export async function authorize(actor: RoomActor, { config, db }: RoomServices, visitor: Visitor): Promise<Reply> {
  const before = actor.state;
  const { person, passHash } = visitor;
  if (before.connections.size >= config.limits.socketsPerRoom) return refuse('full.room');
  const mostMembers = 2 * config.limits.socketsPerRoom;
  if (passHash)
    return actor.submit(async (state) =>
      admitByPass(state, visitor, await readPass(db, state.id, passHash), mostMembers),
    );

  // Checking a password is slow, so it is done outside the queue, and again inside only if it has changed meanwhile.
  const refusal = await checkCredentials(before.room, before.members.get(person), visitor);
  if (refusal) return refusal;
  return actor.submit(async (state) => {
    const { room, members } = state;
    const unchecked = room.passwordHash === before.room.passwordHash ? { ...room, passwordHash: '' } : room;
    return (
      (await checkCredentials(unchecked, members.get(person), visitor)) ?? admitByLink(state, visitor, mostMembers)
    );
  });
}

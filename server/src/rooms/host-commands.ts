import type { Settings } from '@hairpin/shared/protocol/room';
import { refuse } from '@hairpin/shared/refusal';
import { hashPassword, token } from '../secrets';
import { seriesObjection } from '../series/settings';
import { NO_TRACK } from '../tracks/shelf';
import { DONE, type Handlers, without } from './actor';
import { unseat } from './seat-commands';
import { isSeated, NO_SEAT, noSeatFree, passSeat, RACING, seatById, withBot, withoutSeat } from './seats';

const NOBODY = refuse('nobody', 'That person is not in the room.');
const OWNER_ONLY = refuse('not-host', 'Only the room’s own host can do that, not a stand-in.');

const FIXED_IN_A_RACE: readonly (keyof Settings)[] = ['game', 'track', 'laps', 'options', 'ownCars', 'balanced'];

type Types =
  'settings' | 'password' | 'add-bot' | 'remove' | 'replace-links' | 'hand-over' | 'answer-claim' | 'delete-room';

export const hostCommands: Handlers<Types> = {
  async settings({ room, services }, _, { change }) {
    if (room.status === 'racing' && FIXED_IN_A_RACE.some((name) => change[name] !== undefined)) return RACING;
    const track = change.track === undefined ? room.track : await services.tracks.card(change.track);
    if (!track) return NO_TRACK;
    const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
    const settings: Settings = { ...room.settings, ...given };
    if (settings.seats < room.seats.length)
      return refuse('full', `${room.seats.length} seats are taken. Free one first.`);
    if (track.field[settings.game] === 0) return refuse('track', `${track.name} is too narrow for Delta.`);
    return seriesObjection(room, settings) ?? { room: { ...room, settings, track } };
  },

  password: async ({ room }, _, { password }) => ({
    room: { ...room, passwordHash: password && (await hashPassword(password)) },
  }),

  'add-bot': ({ room }, _, { level }) => noSeatFree(room) ?? { room: withBot(room, level) },

  async remove(table, actor, { person }) {
    const member = table.members.get(person);
    if (!member) return NOBODY;
    if (person === actor.id || person === table.room.host) return refuse('not-host', 'The host cannot be removed.');
    table.chat.recent = table.chat.recent.filter((line) => line.person !== person);
    return { room: await unseat(table, person), members: [{ ...member, removed: true }] };
  },

  /** The host, players and those here by the play link stay. For everyone else the old links are dead. */
  'replace-links'({ room, members, company }) {
    const stays = (id: string): boolean => id === room.host || isSeated(room, id) || company.isPlaying(id);
    const forget = [...members.values()].filter(({ id, removed }) => !removed && !stays(id)).map(({ id }) => id);
    return { room: { ...room, playLink: token(), watchLink: token(), claims: {} }, newLinks: true, forget };
  },

  'hand-over'(table, actor, { person }) {
    if (!table.company.isPlaying(person)) return refuse('nobody', 'The new host must be here, by the play link.');
    if (actor.id === table.room.host) return { room: { ...table.room, host: person, hostLeftAt: 0 } };
    // A stand-in can only pass on the loan.
    table.deputy.person = person;
    table.refresh();
    return DONE;
  },

  'answer-claim'({ room, company, members }, _, { person, approve }) {
    const member = members.get(person);
    if (!member || !Object.hasOwn(room.claims, person)) return NOBODY;
    const seat = seatById(room, room.claims[person]);
    if (!seat) return NO_SEAT;
    if (!approve) {
      company.tell(person, 'notice', `The host did not give you ${seat.name}’s seat.`);
      return { room: { ...room, claims: without(room.claims, person) } };
    }
    // The link gave them a fresh seat, which the old one replaces.
    const spare =
      room.status === 'racing' ? [] : room.seats.filter(({ owner, name }) => owner === person && name === member.name);
    const freed = spare.map(({ id }) => id).reduce(withoutSeat, room);
    return { room: passSeat(freed, seat.id, person), members: [{ ...member, name: seat.name }] };
  },

  async 'delete-room'(table, actor) {
    if (actor.id !== table.room.host) return OWNER_ONLY;
    await table.commit({ deleted: true });
    // After the answer to this command has gone out.
    setImmediate(() => table.close(refuse('deleted', 'The host has deleted this room.')));
    return DONE;
  },
};

import type { Settings } from '@hairpin/shared/protocol/room';
import { refuse } from '@hairpin/shared/refusal';
import { hashPassword, token } from '../../crypto/secrets';
import { NO_TRACK } from '../../tracks/track-cache';
import { isSeated, noSeatFree, RACING, withBot } from '../record/seats';
import { DONE, type Handlers } from '../state/outcome';
import { unseat } from '../state/seat-transfer';
import { seriesObjection } from './series-settings';

const NOBODY = refuse('nobody.person');

const FIXED_IN_A_RACE: readonly (keyof Settings)[] = ['game', 'track', 'laps', 'options', 'ownCars', 'balanced'];

type Types = 'settings' | 'password' | 'add-bot' | 'remove' | 'replace-links' | 'hand-over' | 'delete-room';

export const hostCommands: Handlers<Types> = {
  async settings({ room, services }, _, { change }) {
    if (room.status === 'racing' && FIXED_IN_A_RACE.some((name) => change[name] !== undefined)) return RACING;
    const track = change.track === undefined ? room.track : await services.tracks.card(change.track);
    if (!track) return NO_TRACK;
    const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
    const settings: Settings = { ...room.settings, ...given };
    if (settings.seats < room.seats.length) return refuse('full.fewer-seats', { taken: room.seats.length });
    if (track.field[settings.game] === 0) return refuse('track.narrow', { track: track.name });
    return seriesObjection(room, settings) ?? { room: { ...room, settings, track } };
  },

  password: async ({ room }, _, { password }) => ({
    room: { ...room, passwordHash: password && (await hashPassword(password)) },
  }),

  'add-bot': ({ room }, _, { level }) => noSeatFree(room) ?? { room: withBot(room, level) },

  async remove(table, actor, { person }) {
    // The room may have forgotten a watcher whose lines are still in the chat.
    const name = table.chat.nameOf(person);
    const member = table.members.get(person) ?? (name && { id: person, name, mayPlay: false });
    if (!member) return NOBODY;
    if (person === actor.id) return refuse('not-host.remove');
    await table.commit({ room: await unseat(table, person), members: [{ ...member, removed: true }] });
    table.wire.broadcast('chat', table.chat.recent);
    return DONE;
  },

  /** The host, players and those here by the play link stay. For everyone else the old links are dead. */
  'replace-links'({ room, members, company }) {
    const stays = (id: string): boolean => id === room.host || isSeated(room, id) || company.isPlaying(id);
    const forget = [...members.values()].filter(({ id, removed }) => !removed && !stays(id)).map(({ id }) => id);
    return { room: { ...room, playLink: token(), watchLink: token(), claims: {} }, newLinks: true, forget };
  },

  'hand-over': ({ room, company }, _, { person }) =>
    company.isPlaying(person) ? { room: { ...room, host: person, hostLeftAt: 0 } } : refuse('nobody.new-host'),

  async 'delete-room'(table) {
    await table.commit({ deleted: true });
    // After the answer to this command has gone out.
    setImmediate(() => table.close(refuse('deleted')));
    return DONE;
  },
};

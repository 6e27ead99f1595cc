import type { Settings } from '@hairpin/shared/protocol/room';
import { refuse } from '@hairpin/shared/refusal';
import { hashPassword, token } from '../../crypto/secrets';
import { NO_TRACK } from '../../tracks/track-cache';
import { isSeated, noSeatFree, RACING, withBot } from '../record/seats';
import { changeRoom } from '../state/outcome';
import { unseat } from '../state/seat-transfer';
import type { Handlers } from './handlers';
import { checkSeriesAllows } from './series-settings';

const NOBODY = refuse('nobody.person');

const FIXED_IN_A_RACE: readonly (keyof Settings)[] = ['game', 'track', 'laps', 'options', 'ownCars', 'balanced'];

type Types = 'settings' | 'password' | 'add-bot' | 'remove' | 'replace-links' | 'hand-over' | 'delete-room';

export const hostCommands: Handlers<Types> = {
  async settings({ room }, _, { change }, { tracks }) {
    if (room.status === 'racing' && FIXED_IN_A_RACE.some((name) => change[name] !== undefined)) return RACING;
    const track = change.track === undefined ? room.track : await tracks.card(change.track);
    if (!track) return NO_TRACK;
    const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
    const settings: Settings = { ...room.settings, ...given };
    if (settings.seats < room.seats.length) return refuse('full.fewer-seats', { taken: room.seats.length });
    if (track.field[settings.game] === 0) return refuse('track.narrow', { track: track.name });
    return checkSeriesAllows(room, settings) ?? changeRoom({ ...room, settings, track });
  },

  password: async ({ room }, _, { password }) =>
    changeRoom({ ...room, passwordHash: password && (await hashPassword(password)) }),

  'add-bot': ({ room }, _, { level }) => noSeatFree(room) ?? changeRoom(withBot(room, level)),

  remove(state, sender, { person }) {
    // The room may have forgotten a watcher whose lines are still in the chat.
    const name = state.chat.findLast((line) => line.person === person)?.name;
    const member = state.members.get(person) ?? (name && { id: person, name, mayPlay: false });
    if (!member) return NOBODY;
    if (person === sender.id) return refuse('not-host.remove');
    return unseat(state, person, (room) => ({
      change: { room, members: [{ ...member, removed: true }] },
      effects: [{ type: 'resend-chat' }],
    }));
  },

  /** The host, players and those here by the play link stay. For everyone else the old links are dead. */
  'replace-links'({ room, members, connections }) {
    const stays = (id: string): boolean => id === room.host || isSeated(room, id) || connections.isHereToPlay(id);
    const forget = [...members.values()].filter(({ id, removed }) => !removed && !stays(id)).map(({ id }) => id);
    return { change: { room: { ...room, playLink: token(), watchLink: token(), claims: {} }, newLinks: true, forget } };
  },

  'hand-over': ({ room, connections }, _, { person }) =>
    connections.isHereToPlay(person) ? changeRoom({ ...room, host: person, hostLeftAt: 0 }) : refuse('nobody.new-host'),

  'delete-room': () => ({ change: { deleted: true }, effects: [{ type: 'close', reason: refuse('deleted') }] }),
};

import { COLOURS } from '@hairpin/shared/engine/setup';
import { refuse } from '@hairpin/shared/refusal';
import { digest, token } from '../../crypto/secrets';
import type { Member } from '../../store/schema/records';
import {
  changeSeat,
  isSeated,
  NO_SEAT,
  NOT_YOURS,
  noSeatFree,
  RACING,
  seatById,
  withoutSeat,
  withSeat,
} from '../record/seats';
import { ownSeat, vacatedAs, vacatedBy } from '../record/vacated';
import { changeRoom } from '../state/outcome';
import { nextHostOf } from '../state/room-state';
import { unseat } from '../state/seat-transfer';
import type { Handlers, Sender } from './handlers';

const PASS_MS = 60 * 60 * 1000;

const renamed = ({ isHost: _, connection: __, ...member }: Sender, name: string): Member => ({ ...member, name });

export const seatCommands: Handlers<'rename' | 'sit' | 'stand' | 'edit-seat' | 'leave' | 'move-seat'> = {
  rename({ room }, sender, { name }) {
    const seat = sender.connection.watchOnly ? undefined : ownSeat(room, sender);
    return { change: { members: [renamed(sender, name)], ...(seat && { room: changeSeat(room, seat.id, { name }) }) } };
  },

  sit({ room }, sender, { name }) {
    if (!name && isSeated(room, sender.id)) return refuse('seated');
    const before = name ? vacatedAs(room, sender.id, name) : vacatedBy(room, sender.id, sender.name);
    return noSeatFree(room) ?? changeRoom(withSeat(room, before ?? { owner: sender.id, name: name ?? sender.name }));
  },

  stand({ room }, sender, { seat: id }) {
    const seat = seatById(room, id);
    if (!seat) return NO_SEAT;
    if (seat.owner !== sender.id && !sender.isHost) return NOT_YOURS;
    if (room.status === 'racing') return RACING;
    const after = withoutSeat(room, id);
    const stranded = !room.settings.spectators && !sender.isHost && !isSeated(after, sender.id);
    return stranded ? refuse('no-spectators.stand') : changeRoom(after);
  },

  'edit-seat'({ room }, sender, { seat: id, change }) {
    const seat = seatById(room, id);
    if (!seat) return NO_SEAT;
    if (seat.bot ? !sender.isHost : seat.owner !== sender.id) return NOT_YOURS;
    if (change.bot && !seat.bot) return refuse('not-a-bot');
    if (change.bot && room.status === 'racing') return RACING;
    const others = room.seats.filter((other) => other !== seat);
    if (others.some(({ number }) => number === change.number)) return refuse('taken.number');
    // With more seats than colours, they are shared, and each heat sorts out its own clashes.
    const rival = others.length < COLOURS.length ? others.find(({ colour }) => colour === change.colour) : undefined;
    if (rival && !rival.bot) return refuse('taken.colour', { name: rival.name });
    // A bot gives way, and takes the colour that comes free.
    const swapped = rival ? changeSeat(room, rival.id, { colour: seat.colour }) : room;
    const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
    const members = change.name && ownSeat(room, sender) === seat ? [renamed(sender, change.name)] : [];
    const stock = change.model && { build: null, parked: seat.build ?? seat.parked };
    return { change: { room: changeSeat(swapped, id, { ...given, ...stock }), members } };
  },

  leave: (state, sender) =>
    unseat(state, sender.id, (room, now) => {
      // A host who leaves on purpose hands the room on at once.
      const nextHost = room.host === sender.id && nextHostOf(now);
      return changeRoom(nextHost ? { ...room, host: nextHost, hostLeftAt: 0 } : room);
    }),

  'move-seat'({ room }, sender, { seat }) {
    if (seatById(room, seat)?.owner !== sender.id) return NOT_YOURS;
    const pass = token();
    const stored = { hash: digest(pass), seat, owner: sender.id, expiresAt: Date.now() + PASS_MS };
    return { change: { pass: stored }, reply: { ok: true, pass } };
  },
};

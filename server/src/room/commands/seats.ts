import { COLOURS } from '@hairpin/shared/engine/setup';
import { refuse } from '@hairpin/shared/refusal';
import { digest, token } from '../../crypto/secrets';
import type { Change, Member } from '../../store/records';
import { heirOf } from '../acting-host';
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
import type { Actor, Handlers } from '../state/outcome';
import { unseat } from '../state/seat-transfer';

const PASS_MS = 60 * 60 * 1000;

const renamed = ({ isHost: _, connection: __, ...member }: Actor, name: string): Member => ({ ...member, name });

export const seatCommands: Handlers<'rename' | 'sit' | 'stand' | 'edit-seat' | 'leave' | 'move-seat'> = {
  rename({ room }, actor, { name }): Change {
    const seat = actor.connection.watchOnly ? undefined : ownSeat(room, actor);
    return { members: [renamed(actor, name)], ...(seat && { room: changeSeat(room, seat.id, { name }) }) };
  },

  sit({ room }, actor, { name }) {
    if (!name && isSeated(room, actor.id)) return refuse('seated');
    const before = name ? vacatedAs(room, actor.id, name) : vacatedBy(room, actor.id, actor.name);
    return noSeatFree(room) ?? { room: withSeat(room, before ?? { owner: actor.id, name: name ?? actor.name }) };
  },

  stand({ room }, actor, { seat: id }) {
    const seat = seatById(room, id);
    if (!seat) return NO_SEAT;
    if (seat.owner !== actor.id && !actor.isHost) return NOT_YOURS;
    if (room.status === 'racing') return RACING;
    const after = withoutSeat(room, id);
    const stranded = !room.settings.spectators && !actor.isHost && !isSeated(after, actor.id);
    return stranded ? refuse('no-spectators.stand') : { room: after };
  },

  'edit-seat'({ room }, actor, { seat: id, change }) {
    const seat = seatById(room, id);
    if (!seat) return NO_SEAT;
    if (seat.bot ? !actor.isHost : seat.owner !== actor.id) return NOT_YOURS;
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
    const members = change.name && ownSeat(room, actor) === seat ? [renamed(actor, change.name)] : [];
    const stock = change.model && { build: null, parked: seat.build ?? seat.parked };
    return { room: changeSeat(swapped, id, { ...given, ...stock }), members };
  },

  async leave(table, actor) {
    const room = await unseat(table, actor.id);
    // A host who says goodbye is not waited for.
    const heir = room.host === actor.id && heirOf(table, actor.id);
    return { room: heir ? { ...room, host: heir, hostLeftAt: 0 } : room };
  },

  async 'move-seat'(table, actor, { seat }) {
    if (seatById(table.room, seat)?.owner !== actor.id) return NOT_YOURS;
    const pass = token();
    await table.commit({ pass: { hash: digest(pass), seat, owner: actor.id, expiresAt: Date.now() + PASS_MS } });
    return { ok: true, pass };
  },
};

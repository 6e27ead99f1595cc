import type { BotLevel } from '@hairpin/shared/bots/roster/levels';
import { botName } from '@hairpin/shared/bots/roster/names';
import { COLOURS } from '@hairpin/shared/engine/setup';
import type { Seat } from '@hairpin/shared/protocol/room';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { remember } from '@hairpin/shared/series/series';
import { token } from '../../crypto/secrets';
import type { RoomRecord } from '../../store/schema/records';
import { updateSeries } from './series';
import { withVacated } from './vacated';
import { without } from './without';

export const NO_SEAT: Refusal = refuse('no-seat');
export const NOT_YOURS: Refusal = refuse('not-yours.seat');
export const RACING: Refusal = refuse('racing');

export const seatById = (room: RoomRecord, id: string | undefined): Seat | undefined =>
  room.seats.find((seat) => seat.id === id);

/** A seat that is held, or one that is kept for someone who gave it up. */
export const anySeat = (room: RoomRecord, id: string | undefined): Seat | undefined =>
  seatById(room, id) ?? room.vacated?.find((seat) => seat.id === id);

export const isSeated = (room: RoomRecord, person: string): boolean => room.seats.some(({ owner }) => owner === person);

/** Why nobody can take a seat now, if that is so. */
export function noSeatFree({ status, seats, settings, track, series }: RoomRecord): Refusal | undefined {
  // A series has more seats than any one race, so it can be joined during one.
  if (status === 'racing' && !series) return RACING;
  if (seats.length >= settings.seats) return refuse('full.seats');
  return !series && seats.length >= track.field[settings.game]
    ? refuse('full.places', { track: track.name })
    : undefined;
}

/** Seats someone. If `taker` is a vacated seat, it comes back as it was, but for a number or colour since taken. */
export function withSeat(room: RoomRecord, taker: Pick<Seat, 'name'> & Partial<Seat>): RoomRecord {
  const { seats, vacated } = room;
  const numberIsFree = (number: number): boolean => !seats.some((seat) => seat.number === number);
  const freeColours = COLOURS.filter((colour) => !seats.some((seat) => seat.colour === colour));
  let number = taker.number && numberIsFree(taker.number) ? taker.number : 1;
  while (!numberIsFree(number)) number++;
  const seat: Seat = {
    // The letter keeps ids from sorting as numbers when they are keys.
    id: `s${token().slice(0, 7)}`,
    owner: '',
    bot: '',
    model: 'm3',
    grade: 'professional',
    build: null,
    handicap: 0,
    help: 'stopping',
    wins: 0,
    ...taker,
    number,
    colour:
      freeColours.find((colour) => colour === taker.colour) ??
      freeColours[0] ??
      taker.colour ??
      COLOURS[seats.length % COLOURS.length]!,
    ready: Boolean(taker.bot),
  };
  return updateSeries({ ...room, seats: [...seats, seat], vacated: vacated?.filter(({ id }) => id !== seat.id) });
}

export function withBot(room: RoomRecord, level: BotLevel): RoomRecord {
  const taken = room.seats.map(({ name }) => name);
  return withSeat(room, { bot: level, name: botName(level, taken) });
}

/** Changes a seat, whether it is held or vacated. */
export function changeSeat(room: RoomRecord, id: string, change: Partial<Seat>): RoomRecord {
  const changed = (seat: Seat): Seat => (seat.id === id ? { ...seat, ...change } : seat);
  return { ...room, seats: room.seats.map(changed), vacated: room.vacated?.map(changed) };
}

/** Adds a win to a seat's tally, or with -1 takes one away. */
export function withWins(room: RoomRecord, id: string | undefined, more: number): RoomRecord {
  const seat = anySeat(room, id);
  return seat ? changeSeat(room, seat.id, { wins: Math.max(0, seat.wins + more) }) : room;
}

/** Frees a seat. A person's is kept for them, unless it is a second one under the same name. */
export function withoutSeat(room: RoomRecord, id: string, { kept = true } = {}): RoomRecord {
  const seat = seatById(room, id)!;
  const freed: RoomRecord = {
    ...room,
    ...(room.series && { series: remember(room.series, id, seat) }),
    seats: room.seats.filter((other) => other !== seat),
    autopilot: without(room.autopilot, id),
  };
  const after = seat.owner && kept ? withVacated(freed, seat) : freed;
  const orders = Object.entries(after.orders).filter(([seatId]) => anySeat(after, seatId));
  const claims = Object.entries(after.claims).filter(([, seatId]) => anySeat(after, seatId));
  return updateSeries({ ...after, orders: Object.fromEntries(orders), claims: Object.fromEntries(claims) });
}

/** Gives a seat to another browser. A bot that was minding it hands the car back, and all requests for it lapse. */
export const passSeat = (room: RoomRecord, id: string, owner: string): RoomRecord => ({
  ...changeSeat(room, id, { owner }),
  autopilot: without(room.autopilot, id),
  claims: Object.fromEntries(Object.entries(room.claims).filter(([person, seat]) => person !== owner && seat !== id)),
});

/** The clock in force, in seconds. */
export function clockOf({ settings, seats }: RoomRecord): number {
  if (settings.clock !== 'auto') return settings.clock;
  const first = seats.find(({ owner }) => owner)?.owner;
  return seats.some(({ owner }) => owner && owner !== first) ? 30 : 0;
}

import type { BotLevel } from '@hairpin/shared/bots/levels';
import { botName } from '@hairpin/shared/bots/names';
import type { Seat } from '@hairpin/shared/protocol/room';
import { COLOURS } from '@hairpin/shared/race/setup';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { remember } from '@hairpin/shared/series/series';
import { token } from '../secrets';
import { followSeries } from '../series/follow';
import type { RoomRecord } from '../store/records';
import { without } from './actor';

export const NO_SEAT: Refusal = refuse('no-seat', 'That seat is gone.');
export const NOT_YOURS: Refusal = refuse('not-yours', 'That is not your seat.');
export const RACING: Refusal = refuse('racing', 'That has to wait until the race is over.');

export const seatById = (room: RoomRecord, id: string | undefined): Seat | undefined =>
  room.seats.find((seat) => seat.id === id);

/** The seat that drives a car in the current race, unless it has been given up. */
export const seatOfCar = (room: RoomRecord, car: number): Seat | undefined => seatById(room, room.field[car]);

export const isSeated = (room: RoomRecord, person: string): boolean => room.seats.some(({ owner }) => owner === person);

/** Why nobody can take a seat now, if that is so. */
export function noSeatFree({ status, seats, settings, track, series }: RoomRecord): Refusal | undefined {
  // A series has more seats than any one race, so it can be joined during one.
  if (status === 'racing' && !series) return RACING;
  if (seats.length >= settings.seats) return refuse('full', 'Every seat is taken.');
  return !series && seats.length >= track.field[settings.game]
    ? refuse('full', `${track.name} has no more start places.`)
    : undefined;
}

export function withSeat(room: RoomRecord, taker: Pick<Seat, 'name'> & Partial<Seat>): RoomRecord {
  const { seats } = room;
  let number = 1;
  while (seats.some((seat) => seat.number === number)) number++;
  const seat: Seat = {
    // The letter keeps ids from sorting as numbers when they are keys.
    id: `s${token().slice(0, 7)}`,
    owner: '',
    bot: '',
    colour:
      COLOURS.find((colour) => !seats.some((other) => other.colour === colour)) ??
      COLOURS[seats.length % COLOURS.length]!,
    number,
    model: 'm3',
    grade: 'professional',
    build: null,
    handicap: 0,
    help: 'stopping',
    ready: Boolean(taker.bot),
    wins: 0,
    ...taker,
  };
  return followSeries({ ...room, seats: [...seats, seat] });
}

export function withBot(room: RoomRecord, level: BotLevel): RoomRecord {
  const taken = room.seats.map(({ name }) => name);
  return withSeat(room, { bot: level, name: botName(level, taken) });
}

export const changeSeat = (room: RoomRecord, id: string, change: Partial<Seat>): RoomRecord => ({
  ...room,
  seats: room.seats.map((seat) => (seat.id === id ? { ...seat, ...change } : seat)),
});

export const withoutSeat = (room: RoomRecord, id: string): RoomRecord =>
  followSeries({
    ...room,
    ...(room.series && { series: remember(room.series, id, seatById(room, id)!) }),
    seats: room.seats.filter((seat) => seat.id !== id),
    orders: without(room.orders, id),
    autopilot: without(room.autopilot, id),
    claims: Object.fromEntries(Object.entries(room.claims).filter(([, seat]) => seat !== id)),
  });

/** Gives a seat to another browser, and a bot that was minding it hands the car back. */
export const passSeat = (room: RoomRecord, id: string, owner: string): RoomRecord => ({
  ...changeSeat(room, id, { owner }),
  autopilot: without(room.autopilot, id),
  claims: without(room.claims, owner),
});

/** The clock in force, in seconds. */
export function clockOf({ settings, seats }: RoomRecord): number {
  if (settings.clock !== 'auto') return settings.clock;
  const first = seats.find(({ owner }) => owner)?.owner;
  return seats.some(({ owner }) => owner && owner !== first) ? 30 : 0;
}

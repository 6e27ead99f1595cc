import { diceRule } from '@hairpin/shared/delta/dice';
import type { Race } from '@hairpin/shared/games/types';
import { botsShop } from '@hairpin/shared/garage/bot-shopping';
import type { Seat } from '@hairpin/shared/protocol/room';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { settle } from '@hairpin/shared/series/draw';
import { recordRace } from '@hairpin/shared/series/results';
import { isOver, starters, venueOf } from '@hairpin/shared/series/series';
import type { RoomRecord } from '../store/records';

/** Brings the draw up to date with the seats, and the room's track with the draw. A race under way keeps both as they are. */
export function followSeries(room: RoomRecord): RoomRecord {
  if (!room.series || room.status === 'racing') return room;
  const ids = (seats: readonly Seat[]): string[] => seats.map(({ id }) => id);
  const drawn = settle(room.series, ids(room.seats));
  const series = botsShop(diceRule(room.settings), drawn, ids(room.seats.filter(({ bot }) => bot)));
  const { laps, ...track } = venueOf(series, series.rounds.length - 1);
  return { ...room, series, track, settings: { ...room.settings, track: track.id, laps } };
}

/** A room with the result of the race that it has just run. */
export const withRaceResult = (room: RoomRecord, race: Race): RoomRecord =>
  room.series ? followSeries({ ...room, series: recordRace(room.series, race, room.field, room.race) }) : room;

/** The seats that start the room's next race. */
export function nextField({ series, seats }: RoomRecord): readonly Seat[] | Refusal {
  if (!series || seats.length === 0) return seats;
  if (isOver(series)) return refuse('over', 'The series is over. Start it again, or go back to single races.');
  const field = starters(series).map((entrant) => seats.find(({ id }) => id === entrant)!);
  if (field.length > 0) return field;
  return refuse('no-cars', 'Everyone in the next race is sitting out. Bring somebody back, or award a walkover.');
}

import type { BotDriven } from '@hairpin/shared/engine/classification';
import { diceRule } from '@hairpin/shared/games/delta/rules/dice';
import type { Race } from '@hairpin/shared/games/types';
import type { Seat } from '@hairpin/shared/protocol/room';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { botsShop } from '@hairpin/shared/series/bot-shopping';
import { updateDraw } from '@hairpin/shared/series/draw';
import { recordRace } from '@hairpin/shared/series/results';
import { isOver, starters, venueOf } from '@hairpin/shared/series/series';
import type { RoomRecord } from '../../store/schema/records';

/** Brings the draw up to date with the seats, and the room's track with the draw. A race under way keeps both as they are. */
export function updateSeries(room: RoomRecord): RoomRecord {
  if (!room.series || room.status === 'racing') return room;
  const ids = (seats: readonly Seat[]): string[] => seats.map(({ id }) => id);
  const drawn = updateDraw(room.series, ids(room.seats), ids(room.vacated ?? []));
  const series = botsShop(diceRule(room.settings), drawn, ids(room.seats.filter(({ bot }) => bot)));
  const { laps, ...track } = venueOf(series, series.rounds.length - 1);
  return { ...room, series, track, settings: { ...room.settings, track: track.id, laps } };
}

/** Which of a room's races this is, and its seat ids by car. */
export interface RaceInRoom {
  readonly number: number;
  readonly field: readonly string[];
}

/** A room with the result of the race that it has just run. */
export function withRaceResult(
  room: RoomRecord,
  { number, field }: RaceInRoom,
  race: Race,
  botDriven: BotDriven,
): RoomRecord {
  if (!room.series || room.uncounted) return updateSeries(room);
  return updateSeries({ ...room, series: recordRace(room.series, race, field, number, botDriven) });
}

/** The seats that start the room's next race, less those that sit this one out. */
export function nextField({ series, seats }: RoomRecord, sitOut: readonly string[]): readonly Seat[] | Refusal {
  if (seats.length === 0) return seats;
  if (series && isOver(series)) return refuse('over.series');
  const due = series ? starters(series).map((entrant) => seats.find(({ id }) => id === entrant)!) : seats;
  const field = due.filter(({ id }) => !sitOut.includes(id));
  if (field.length > 0) return field;
  return refuse(series ? 'no-cars.heat' : 'no-cars.race');
}

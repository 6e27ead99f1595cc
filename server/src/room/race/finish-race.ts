import { type BotDriven, classify } from '@hairpin/shared/engine/classification';
import type { Race } from '@hairpin/shared/games/types';
import type { Change, RoomRecord } from '../../store/schema/records';
import { withWins } from '../record/seats';
import { type RaceInRoom, withRaceResult } from '../record/series';

/** What the end of a race changes, in the same commit as its last step. */
export function afterRace(before: RoomRecord, which: RaceInRoom, race: Race, botDriven: BotDriven): Change {
  const { order, classified } = classify(race, botDriven);
  const room = classified > 0 && !before.uncounted ? withWins(before, which.field[order[0]!], 1) : before;
  const seats = room.seats.map((seat) => ({ ...seat, ready: Boolean(seat.bot) }));
  return {
    room: withRaceResult({ ...room, seats, status: 'results', paused: false, autopilot: {} }, which, race, botDriven),
    result: {
      race: which.number,
      game: race.game,
      track: race.track.name,
      endedAt: Date.now(),
      how: race.ended!,
      standings: order.map((car) => race.entrants[car]!.name),
      won: classified > 0,
    },
  };
}

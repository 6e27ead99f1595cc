import type { GameId, Track } from '../track';

export const SECONDS_A_DECISION = 5;
/** Squares covered by a move, on average, by a careful driver. */
const PACE = { vector: 3.25, delta: 3.3 };
/** Delta's gears are chosen by everyone at once, about once in four moves. */
const MOVES_A_TURN = 4;

/** About how long people take over a race, in whole minutes. */
export function likelyMinutes(track: Track, game: GameId, cars: number, laps = 1): number {
  const moves = (track.length * laps) / PACE[game];
  const decisions = moves * cars + (game === 'delta' ? moves / MOVES_A_TURN : cars);
  return Math.max(1, Math.round((decisions * SECONDS_A_DECISION) / 60));
}

import type { Point, Pose } from '../geometry/point';
import type { Ring } from '../geometry/road';

export const GAMES = ['vector', 'delta'] as const;
export type GameId = (typeof GAMES)[number];

export const MAX_CARS = 8;

/** Segments as x1, y1, x2, y2… in whole millimetres. A car passes a gate by touching any of them. */
export type Gate = readonly number[];

/** A compiled track: plain data that races and replays keep, so it never depends on today's compiler. */
export interface Track {
  readonly version: 1;
  readonly name: string;
  /** A circuit can be raced over several laps; a sprint cannot. */
  readonly circuit: boolean;
  readonly games: readonly GameId[];
  readonly edge: readonly Ring[];
  /** In racing order. The last is the finish. */
  readonly gates: readonly Gate[];
  /** Vector's start points, in squares, front row first. */
  readonly startRows: readonly (readonly Point[])[];
  /** Delta's start places, in millimetres, front row first. Empty if the track does not suit Delta. */
  readonly grid: readonly Pose[];
  /** The way round from start to finish, in millimetres. For arrows, cameras and bots; no rule reads it. */
  readonly route: readonly Point[];
  /** One lap, in squares. */
  readonly length: number;
}

/** How many cars the track has start places for. */
export function fieldSize(track: Track, game: GameId): number {
  return Math.min(MAX_CARS, game === 'vector' ? track.startRows.flat().length : track.grid.length);
}

/** What a room needs to know of a track without loading it. */
export interface TrackCard {
  readonly id: string;
  readonly name: string;
  readonly circuit: boolean;
  readonly length: number;
  /** Start places in each game; 0 if the track does not suit it. */
  readonly field: Readonly<Record<GameId, number>>;
}

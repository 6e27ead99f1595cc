import type { Progress, RaceOf, Racer } from '../../engine/race';
import type { Choice, PromptOf } from '../../engine/rules';
import type { Setup } from '../../engine/setup';
import type { Point } from '../../geometry/point';

export type VectorSetup = Setup<'vector'>;

/** A car in motion. Vector's points and speeds are in squares. */
export interface Motion {
  readonly at: Point;
  readonly speed: Point;
  readonly gates: number;
}

export interface VectorCar extends Racer, Motion {
  /** False until it takes a start point, and while it waits for a second chance. */
  readonly onTrack: boolean;
  /** The first round in which it may move. */
  readonly backIn: number;
}

export interface VectorRace extends RaceOf<'vector', VectorCar> {
  /** The seats round the table, as drawn by lot. */
  readonly order: readonly number[];
  /** 0 while start points are picked. */
  readonly round: number;
  /** The car that had, or would have had, this round's first move. */
  readonly first: number;
  /** Cars still to move in this round. */
  readonly queue: readonly number[];
  /** Cars that reached the line in this round, in move order. */
  readonly arrivals: readonly { readonly car: number; readonly finishAt: number }[];
}

export type VectorEvent =
  | { readonly type: 'drawn'; readonly order: readonly number[] }
  | { readonly type: 'started'; readonly car: number; readonly at: Point; readonly toGo: number }
  | { readonly type: 'round'; readonly queue: readonly number[] }
  | ({ readonly type: 'moved'; readonly car: number; readonly to: Point; readonly finishAt?: number } & Progress)
  /** `backIn` is the round of its second chance; without one the car is out. */
  | { readonly type: 'crashed'; readonly car: number; readonly backIn?: number }
  | { readonly type: 'restarted'; readonly car: number; readonly at: Point; readonly toGo: number };

/** One of the nine points. Its id is the change of speed, such as `-1,0`; the rest is the car after the move. */
export interface Landing extends Choice, Motion {
  readonly change: Point;
  readonly status: 'open' | 'off' | 'closed';
  /** How far through the move the car reaches the finish; Infinity if it does not. */
  readonly finishAt: number;
}

/** Its id is the point, such as `12,4`. */
export interface StartPoint extends Choice {
  readonly at: Point;
}

export type VectorPrompt = PromptOf<'start', StartPoint> | PromptOf<'move', Landing>;

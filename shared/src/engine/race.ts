import { NO_ROAD } from '../track/query/distance';
import { type Course, gatesToFinish } from '../track/query/drive';
import type { GameId, Track } from '../track/track';
import type { Entrant, Setup } from './setup';

export interface Progress {
  /** Gates passed since the start, over all laps. */
  readonly gates: number;
  /** Millimetres by road to the next gate. */
  readonly toGo: number;
}

/** What every game knows about a car. */
export interface Racer extends Progress {
  readonly status: 'running' | 'finished' | 'out';
  readonly furthest: Progress;
  /** Rounds or turns since it last got further than before. */
  readonly stalled: number;
  readonly warned: boolean;
}

export type Ending = 'complete' | 'called' | 'abandoned';

/** What every game knows about a race. Each game adds its own fields. */
export interface RaceOf<G extends GameId = GameId, C extends Racer = Racer, E extends Entrant = Entrant>
  extends Setup<G, E>,
    Course {
  readonly cars: readonly C[];
  /** Numbers the open prompts, so that an answer to an earlier one is seen to be stale. */
  readonly serial: number;
  /** Cars that have answered the open secret prompt. */
  readonly sealed: readonly number[];
  /** Cars with a final place, the winner first. */
  readonly placed: readonly number[];
  readonly ended: Ending | null;
}

/** The events that both games have. */
export type CommonEvent =
  | { readonly type: 'sealed'; readonly car: number }
  | { readonly type: 'warned'; readonly car: number; readonly left: number }
  | { readonly type: 'retired'; readonly car: number; readonly why: 'stalled' | 'left' }
  | { readonly type: 'placed'; readonly car: number }
  /** `reopened` are the cars whose secret choices the new rules do not allow, and which must choose again. */
  | { readonly type: 'upgraded'; readonly rulesVersion: number; readonly reopened: readonly number[] }
  | { readonly type: 'ended'; readonly how: Ending };

const NOWHERE: Progress = { gates: 0, toGo: NO_ROAD };

export const NEW_RACER: Racer = { ...NOWHERE, status: 'running', furthest: NOWHERE, stalled: 0, warned: false };

export function newRace<G extends GameId, C extends Racer, E extends Entrant>(
  { game, rulesVersion, laps, options, entrants }: Setup<G, E>,
  track: Track,
  cars: readonly C[],
): RaceOf<G, C, E> {
  return { game, rulesVersion, laps, options, entrants, track, cars, serial: 0, sealed: [], placed: [], ended: null };
}

export function withCar<R extends RaceOf>(
  race: R,
  car: number,
  change: Partial<R['cars'][number]> | Partial<Racer>,
): R {
  return { ...race, cars: race.cars.with(car, { ...race.cars[car]!, ...change }) };
}

export const runningCars = (race: RaceOf): number[] =>
  race.cars.map((_, car) => car).filter((car) => race.cars[car]!.status === 'running');

/** Negative when `a` is ahead. */
export const compareProgress = (a: Progress, b: Progress): number => b.gates - a.gates || a.toGo - b.toGo;

/** A car's common fields after it has been driven or pushed to a new place. */
export function progressed(course: Course, racer: Racer, { gates, toGo }: Progress): Racer {
  const status = gates >= gatesToFinish(course) ? 'finished' : racer.status;
  const now = { gates, toGo };
  return compareProgress(now, racer.furthest) < 0
    ? { gates, toGo, status, furthest: now, stalled: 0, warned: false }
    : { gates, toGo, status, furthest: racer.furthest, stalled: racer.stalled, warned: racer.warned };
}

/** Warns, and then retires, cars that get nowhere, so that every race ends. */
export function stallEvents(race: RaceOf, patience: number): CommonEvent[] {
  const events: CommonEvent[] = [];
  race.cars.forEach(({ status, stalled, warned }, car) => {
    if (status !== 'running') return;
    if (stalled >= patience) events.push({ type: 'retired', car, why: 'stalled' });
    else if (stalled >= patience / 2 && !warned) events.push({ type: 'warned', car, left: patience - stalled });
  });
  return events;
}

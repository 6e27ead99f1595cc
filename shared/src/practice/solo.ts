import { type Entrant, RULES_VERSION } from '../engine/setup';
import type { RaceLog } from '../games/log';
import type { RaceEvent } from '../games/types';
import type { Point } from '../geometry/point';
import type { Track } from '../track/track';
import { PLAYER, type Scenario } from './practice';

/** Vector, with the track to oneself. */
export const soloScenario = (track: Track, entrant: Entrant, laps = 1): Scenario => ({
  setup: { game: 'vector', rulesVersion: RULES_VERSION, laps, options: [], entrants: [entrant] },
  track,
});

/** Rewrites an event for a race with only this car in it, or drops it if it is about another car. */
function alone(event: RaceEvent, car: number): RaceEvent[] {
  switch (event.type) {
    case 'drawn':
      return [{ ...event, order: [PLAYER] }];
    case 'round':
      return [{ ...event, queue: [PLAYER] }];
    case 'started':
    case 'moved':
    case 'crashed':
    case 'restarted':
      return event.car === car ? [{ ...event, car: PLAYER }] : [];
    default:
      return [];
  }
}

/** A Vector car just before its move in this round, with the rivals lifted off the track. */
export function tryAgainFrom(log: RaceLog, car: number, round: number): Scenario {
  const { track, laps, entrants } = log.race;
  const past: RaceEvent[] = [];
  let now = 0;
  for (const event of log.steps.flat().flatMap((happened) => alone(happened, car))) {
    if (event.type === 'round') now++;
    if (event.type === 'moved' && now >= round) break;
    past.push(event);
  }
  return { ...soloScenario(track, entrants[car]!, laps), past: [past] };
}

/** Where the player has been in a solo race: the start point, then each landing. */
export const lineOf = (log: RaceLog): Point[] =>
  log.steps
    .flat()
    .flatMap((event) => (event.type === 'started' ? [event.at] : event.type === 'moved' ? [event.to] : []));

/** The moves that a solo race took, the last counting only as far as the line. Nothing if it did not finish. */
export function timeOf(log: RaceLog): number | undefined {
  const moves = log.steps.flat().filter((event) => event.type === 'moved');
  const finishAt = moves.at(-1)?.finishAt;
  return finishAt === undefined ? undefined : moves.length - 1 + Math.max(finishAt, Number.EPSILON * moves.length);
}

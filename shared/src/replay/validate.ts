import { apply, openRace } from '../games/play';
import type { Race, RaceEvent } from '../games/types';
import { inMillimetres, type Point, SQUARE } from '../geometry/point';
import type { Replay } from '../protocol/replay';
import { fieldSize, MAX_CARS } from '../track/track';
import { boundsOf, exceedsSizeLimits } from './size-limits';

/** A Vector car's last move may end this far beyond the road. */
const RUN_OFF = 100 * SQUARE;

/** Every point that an event puts a car on, in millimetres. */
function pointsOf(event: RaceEvent): readonly Point[] {
  switch (event.type) {
    case 'started':
    case 'restarted':
      return [inMillimetres(event.at)];
    case 'moved':
      return [inMillimetres(event.to)];
    case 'lined':
      return event.places.map(({ at }) => at);
    case 'drove':
      return [...event.via, event.to.at];
    case 'rammed':
      return event.pushes.map(({ at }) => at);
    case 'spun':
    case 'turned':
      return [event.to.at];
    default:
      return [];
  }
}

type StepFault = 'afterEnd' | 'grid' | 'rolls' | 'placedTwice' | 'choosesTwice' | 'offTrack' | 'crowded' | 'astray';

export interface ReplayFault {
  readonly code: `track.${'intricate' | 'places' | 'pieces'}` | `step.${StepFault}`;
  readonly step?: number;
}

/** Why no version of the rules could give this event now. */
function impossibility(race: Race, event: RaceEvent): StepFault | undefined {
  const field = race.cars.length;
  if (race.ended) return 'afterEnd';
  if (event.type === 'lined' && event.places.length !== field) return 'grid';
  if (event.type === 'phase' && event.rolls.length !== event.order.length) return 'rolls';
  if (event.type === 'placed' && race.placed.includes(event.car)) return 'placedTwice';
  if (event.type === 'sealed' && race.sealed.includes(event.car)) return 'choosesTwice';
  if (event.type === 'moved' && race.game === 'vector' && !race.cars[event.car]!.onTrack) {
    return 'offTrack';
  }
  const lists = race.game === 'delta' ? [race.arrivals, race.offers, race.shaken] : [race.arrivals];
  return lists.some((list) => list.length > 4 * MAX_CARS) ? 'crowded' : undefined;
}

/**
 * What is wrong with a well-formed replay that makes it unsafe to show. Whether it keeps the rules is for `verify`:
 * a race under other rules, or one that has been tampered with, still opens.
 */
export function faultIn({ setup, track, steps }: Replay): ReplayFault | undefined {
  if (exceedsSizeLimits(track)) return { code: 'track.intricate' };
  if (setup.entrants.length > fieldSize(track, setup.game)) return { code: 'track.places' };
  const { left, top, right, bottom } = boundsOf(track.edge.flat());
  const isAstray = ([x, y]: Point): boolean => Math.max(left - x, x - right, top - y, y - bottom) > RUN_OFF;
  if (track.route.some(isAstray) || track.grid.some(({ at }) => isAstray(at))) return { code: 'track.pieces' };
  let race = openRace(setup, track);
  for (const [step, { events }] of steps.entries()) {
    for (const event of events) {
      const fault = pointsOf(event).some(isAstray) ? 'astray' : impossibility(race, event);
      if (fault) return { code: `step.${fault}`, step };
      race = apply(race, event);
    }
  }
  return undefined;
}

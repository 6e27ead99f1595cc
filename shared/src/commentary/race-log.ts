import type { DeltaEvent } from '../games/delta/state';
import type { Race, RaceEvent } from '../games/types';
import type { VectorEvent } from '../games/vector/state';
import { tellDelta } from './delta-log';
import { tellVector } from './vector-log';

export const ordinal = (place: number): string =>
  `${place}${(Math.floor(place / 10) % 10 !== 1 && ['', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;

/** The log's sentence for an event, given the race before it. Some events need none. */
export function tell(race: Race, event: RaceEvent): string | undefined {
  const nameOf = (car: number): string => race.entrants[car]!.name;
  switch (event.type) {
    case 'sealed':
      return `${nameOf(event.car)} has chosen.`;
    case 'warned':
      return `${nameOf(event.car)} is getting nowhere, and retires after ${event.left} more ${race.game === 'vector' ? 'rounds' : 'turns'} like this.`;
    case 'retired':
      return `${nameOf(event.car)} retires${event.why === 'stalled' ? ' for lack of progress' : ''}.`;
    case 'placed':
      return race.placed.length === 0
        ? `${nameOf(event.car)} wins the race!`
        : `${nameOf(event.car)} finishes ${ordinal(race.placed.length + 1)}.`;
    case 'upgraded': {
      const again = event.reopened.map((car) => ` ${nameOf(car)} must choose again.`).join('');
      return `Hairpin has been updated, and the race goes on under rules version ${event.rulesVersion}.${again}`;
    }
    case 'ended':
      if (event.how === 'abandoned') return 'The race is abandoned.';
      if (event.how === 'called') return 'The host ends the race on current positions.';
      return race.placed.length > 0 ? 'The race is over.' : 'No car finished, so nobody wins.';
    default:
      return race.game === 'vector' ? tellVector(race, event as VectorEvent) : tellDelta(race, event as DeltaEvent);
  }
}

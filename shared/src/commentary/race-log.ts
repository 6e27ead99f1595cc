import type { DeltaEvent } from '../games/delta/state';
import type { Race, RaceEvent } from '../games/types';
import type { VectorEvent } from '../games/vector/state';
import { logText as t } from '../text/en/games/race-log';
import { tellDelta } from './delta-log';
import { tellVector } from './vector-log';
import { nameOf } from './words';

/** The log's sentence for an event, given the race before it. Some events need none. */
export function tell(race: Race, event: RaceEvent): string | undefined {
  const name = 'car' in event ? nameOf(race, event.car) : '';
  switch (event.type) {
    case 'sealed':
      return t('sealed', { name });
    case 'warned':
      return t(`warned.${race.game}`, { name, left: event.left });
    case 'retired':
      return t(event.why === 'stalled' ? 'retired.stalled' : 'retired', { name });
    case 'placed':
      return race.placed.length === 0 ? t('won', { name }) : t('placed', { name, place: race.placed.length + 1 });
    case 'upgraded': {
      const again = event.reopened.map((car) => t('chooseAgain', { name: nameOf(race, car) }));
      return [t('upgraded', { version: event.rulesVersion }), ...again].join(' ');
    }
    case 'ended':
      if (event.how === 'abandoned' || event.how === 'called') return t(`ended.${event.how}`);
      return t(race.placed.length > 0 ? 'ended' : 'ended.noWinner');
    default:
      return race.game === 'vector' ? tellVector(race, event as VectorEvent) : tellDelta(race, event as DeltaEvent);
  }
}

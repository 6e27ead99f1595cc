import './past-races.css';
import type { PastRace } from '@hairpin/shared/protocol/api';
import { pastRacesText as t } from '@hairpin/shared/text/en/room/past-races';
import { termText } from '@hairpin/shared/text/en/terms';
import type { VNode } from 'preact';
import { post } from '../../net/api';
import { browserKey } from '../../net/identity';
import { replayAddress } from '../../net/replay-address';
import { useAnswer } from '../../net/useAnswer';
import { Loading } from '../../ui/EmptyState';
import { Icon } from '../../ui/Icon';

interface PastRacesProps {
  /** The room's watch link. */
  readonly link: string;
  /** The list is fetched again when this changes. */
  readonly asOf: string;
}

const DATE_FORMAT = new Intl.DateTimeFormat(undefined, {
  day: 'numeric',
  month: 'short',
  hour: 'numeric',
  minute: '2-digit',
});

function outcomeOf({ how, won, standings }: PastRace): string {
  if (how === 'abandoned') return t('abandoned');
  return won ? t('won', { name: standings[0]! }) : t('noWinner');
}

/** A room's finished races, the latest first. Each opens in another tab, so that nobody leaves their seat. */
export function PastRaces({ link, asOf }: PastRacesProps): VNode {
  const answer = useAnswer(() => post('races', { link, key: browserKey() }), [link, asOf]);
  if (!answer) return <Loading />;
  if (!answer.ok) return <p role="alert">{answer.reason}</p>;
  if (answer.races.length === 0) return <p class="muted">{t('empty')}</p>;
  return (
    <ol class="past-races" aria-label={t('label')}>
      {answer.races
        .toSorted((a, b) => b.race - a.race)
        .map((race) => (
          <li key={race.race}>
            <a href={replayAddress(race.link)} target="_blank" rel="noopener">
              <b>{race.race}</b>
              <span class="grow">
                {outcomeOf(race)}{' '}
                <small class="muted">
                  {[termText(`game.${race.game}`), race.track, DATE_FORMAT.format(race.endedAt)].join(' · ')}
                </small>
              </span>
              <Icon name="play" />
            </a>
          </li>
        ))}
    </ol>
  );
}

import './past-races.css';
import type { PastRace } from '@hairpin/shared/protocol/api';
import type { VNode } from 'preact';
import { post } from '../../net/api';
import { browserKey } from '../../net/identity';
import { replayAddress } from '../../net/replay-address';
import { useAnswer } from '../../net/useAnswer';
import { Loading } from '../../ui/EmptyState';
import { Icon } from '../../ui/Icon';
import { GAME_WORDS } from '../../ui/words';

interface PastRacesProps {
  /** The room's watch link. */
  readonly link: string;
  /** The list is fetched again when this changes. */
  readonly asOf: string;
}

const WHEN = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });

function outcomeOf({ how, won, standings }: PastRace): string {
  if (how === 'abandoned') return 'Abandoned';
  return won ? `${standings[0]} won` : 'Nobody won';
}

/** A room's finished races, the latest first. Each opens in another tab, so that nobody leaves their seat. */
export function PastRaces({ link, asOf }: PastRacesProps): VNode {
  const answer = useAnswer(() => post('races', { link, key: browserKey() }), [link, asOf]);
  if (!answer) return <Loading />;
  if (!answer.ok) return <p role="alert">{answer.reason}</p>;
  if (answer.races.length === 0) return <p class="muted">Each race is listed here once it is over.</p>;
  return (
    <ol class="past-races" aria-label="Past races">
      {answer.races
        .toSorted((a, b) => b.race - a.race)
        .map((race) => (
          <li key={race.race}>
            <a href={replayAddress(race.link)} target="_blank" rel="noopener">
              <b>{race.race}</b>
              <span class="grow">
                {outcomeOf(race)}{' '}
                <small class="muted">
                  {GAME_WORDS[race.game].name} · {race.track} · {WHEN.format(race.endedAt)}
                </small>
              </span>
              <Icon name="play" />
            </a>
          </li>
        ))}
    </ol>
  );
}

import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { replayText as t } from '@hairpin/shared/text/en/study/replay';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PageProps } from '../../browser/router';
import { showAddress } from '../../browser/router';
import { post } from '../../net/api';
import { browserKey } from '../../net/identity';
import { replayAddress } from '../../net/replay-address';
import { useAnswer } from '../../net/useAnswer';
import { pageVersion } from '../../net/version';
import { Button, LinkButton } from '../../ui/Button';
import { EmptyState, Loading } from '../../ui/EmptyState';
import { Page } from '../../ui/Page';
import { asksPassword, PasswordForm } from '../../ui/PasswordForm';
import { ReplayScreen } from './ReplayScreen';

interface UnopenedProps {
  /** Nothing while the answer is on its way. */
  readonly refusal: Refusal | undefined;
  readonly onRetry: (password?: string) => void;
}

const Unopened = ({ refusal, onRetry }: UnopenedProps): VNode => (
  <Page title={t('title')}>
    {!refusal ? (
      <Loading text={t('fetching')} />
    ) : asksPassword(refusal) ? (
      <PasswordForm refusal={refusal} onEnter={onRetry} />
    ) : (
      <EmptyState page icon="search" title={t('unopened')} text={refusal.reason}>
        <Button kind="primary" onClick={() => onRetry()}>
          {t('retry')}
        </Button>
        <LinkButton href=".">{t('goHome')}</LinkButton>
      </EmptyState>
    )}
  </Page>
);

/** races/LINK */
export function RaceReplayPage({ params: [link = ''] }: PageProps): VNode {
  const [tries, setTries] = useState(0);
  const answer = useAnswer(() => post('race', { link, page: pageVersion() }), [tries]);
  if (answer?.ok) return <ReplayScreen replay={answer} address={replayAddress(link)} />;
  return <Unopened refusal={answer} onRetry={() => setTries(tries + 1)} />;
}

/** w/LINK/races/N, open to whoever may join the room. The address bar then shows the race's link, which is safe to pass on. */
export function RoomReplayPage({ params: [link = '', number] }: PageProps): VNode {
  const [entered, setEntered] = useState<{ readonly password?: string }>({});
  const found = useAnswer(async () => {
    const answer = await post('races', { link, ...entered, key: browserKey() });
    if (!answer.ok) return answer;
    const race = answer.races.find(({ race }) => race === Number(number));
    if (race) showAddress(replayAddress(race.link) + location.hash);
    return race?.link ?? refuse('not-found.race');
  }, [entered]);
  if (typeof found === 'string') return <RaceReplayPage params={[found]} />;
  return <Unopened refusal={found} onRetry={(password = entered.password) => setEntered({ password })} />;
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PageProps } from '../../app/routes';
import { post } from '../../net/api';
import { browserKey } from '../../net/identity';
import { useAnswer } from '../../net/useAnswer';
import { asksPassword, PasswordForm } from '../../screens/room/PasswordForm';
import { Button, LinkButton } from '../../ui/Button';
import { EmptyState, Loading } from '../../ui/EmptyState';
import { Page } from '../../ui/Page';
import { ReplayScreen } from './ReplayScreen';

/** By link, so that going from one of a room's races to the next does not ask again. */
const passwords = new Map<string, string | undefined>();

/** w/LINK/races/N */
export function RoomReplayPage({ params: [link = '', number] }: PageProps): VNode {
  const race = Number(number);
  const [knock, setKnock] = useState<{ readonly password?: string }>({ password: passwords.get(link) });
  const { password } = knock;
  const answer = useAnswer(() => post('replay', { link, race, password, key: browserKey() }), [knock]);
  if (answer?.ok) passwords.set(link, password);
  if (answer?.ok) return <ReplayScreen replay={answer} room={{ link, race, password }} />;
  return (
    <Page title="Replay">
      {!answer ? (
        <Loading text="Fetching the race…" />
      ) : asksPassword(answer) ? (
        <PasswordForm refusal={answer} onEnter={(entered) => setKnock({ password: entered })} />
      ) : (
        <EmptyState page icon="search" title="This replay did not open" text={answer.reason}>
          <Button kind="primary" onClick={() => setKnock({ password })}>
            Try again
          </Button>
          <LinkButton href=".">Go to the home page</LinkButton>
        </EmptyState>
      )}
    </Page>
  );
}

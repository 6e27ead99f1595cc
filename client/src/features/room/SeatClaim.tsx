import { seatsText as t } from '@hairpin/shared/text/en/room/seats';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';

/** Shows the host the oldest request for a lost seat, over whichever screen is showing. */
export function SeatClaim({ session }: { readonly session: Session }): VNode | null {
  const [claim] = session.you.value?.claims ?? [];
  if (!claim) return null;
  const answer = (approve: boolean) => () => session.act({ type: 'answer-claim', person: claim.person, approve });
  return (
    <aside class="claim card stack" aria-label={t('claim')}>
      <p role="alert">
        {t.rich('claimText', { name: claim.name, seat: claim.seatName, b: (inside) => <b>{inside}</b> })}
      </p>
      <p class="muted">{t('claimNote')}</p>
      <div class="row">
        <Button kind="primary" once onClick={answer(true)}>
          {t('grant')}
        </Button>
        <Button once onClick={answer(false)}>
          {t('refuse')}
        </Button>
      </div>
    </aside>
  );
}

import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';

/** Puts the oldest request for a lost seat before the host, over whichever screen is showing. */
export function SeatClaim({ session }: { readonly session: Session }): VNode | null {
  const [claim] = session.you.value?.claims ?? [];
  if (!claim) return null;
  const answer = (approve: boolean) => () => session.act({ type: 'answer-claim', person: claim.person, approve });
  return (
    <aside class="claim card stack" aria-label="A request for a seat">
      <p role="alert">
        <b>{claim.name}</b> says that <b>{claim.seatName}</b>’s seat is theirs, and asks for it back.
      </p>
      <p class="muted">It comes with its results, and replaces a car that they have not driven.</p>
      <div class="row">
        <Button kind="primary" once onClick={answer(true)}>
          Give them the seat
        </Button>
        <Button once onClick={answer(false)}>
          Refuse
        </Button>
      </div>
    </aside>
  );
}

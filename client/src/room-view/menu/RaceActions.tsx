import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { ConfirmButton } from '../../ui/Dialog';

interface RaceActionsProps {
  readonly session: Session;
  /** Called once one of them has been used. */
  readonly onDone: () => void;
}

/** What the host can do to a race under way. A stand-in can only pause it. */
export function RaceActions({ session, onDone }: RaceActionsProps): VNode {
  const paused = session.room.value!.hold === 'paused';
  const host = session.isHost.value;
  const won = session.steps.value.some((events) => events.some(({ type }) => type === 'placed'));
  const act: (...command: Parameters<Session['act']>) => Promise<void> = async (command) => {
    if (await session.act(command)) onDone();
  };
  return (
    <section class="stack">
      <h3>This race</h3>
      {!host && <p class="muted">You stand in for the host, who is away.</p>}
      <div class="row">
        <Button icon={paused ? 'play' : 'pause'} onClick={() => act({ type: 'pause', on: !paused })}>
          {paused ? 'Resume' : 'Pause'}
        </Button>
        {host && won && (
          <Button icon="flag" onClick={() => act({ type: 'call' })}>
            End on current positions
          </Button>
        )}
        {host && (
          <ConfirmButton
            icon="close"
            action="Abandon race"
            warning="The race ends now, for everyone, and counts for nothing."
            onConfirm={() => act({ type: 'abandon' })}
          />
        )}
      </div>
    </section>
  );
}

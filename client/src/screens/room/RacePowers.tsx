import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { ConfirmButton } from '../../ui/Dialog';

interface RacePowersProps {
  readonly session: Session;
  /** Called once one of them has been used. */
  readonly onDone: () => void;
}

/** What the host can do to a race under way. */
export function RacePowers({ session, onDone }: RacePowersProps): VNode {
  const paused = session.room.value!.hold === 'paused';
  const won = session.steps.value.some((events) => events.some(({ type }) => type === 'placed'));
  const act: (...command: Parameters<Session['act']>) => Promise<void> = async (command) => {
    if (await session.act(command)) onDone();
  };
  return (
    <section class="stack">
      <h3>This race</h3>
      <div class="row">
        <Button icon={paused ? 'play' : 'pause'} onClick={() => act({ type: 'pause', on: !paused })}>
          {paused ? 'Resume' : 'Pause'}
        </Button>
        {won && (
          <Button icon="flag" onClick={() => act({ type: 'call' })}>
            End on current positions
          </Button>
        )}
        <ConfirmButton
          icon="close"
          action="Abandon race"
          warning="The race ends now, for everyone."
          onConfirm={() => act({ type: 'abandon' })}
        />
      </div>
    </section>
  );
}

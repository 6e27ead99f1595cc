import { lobbyText } from '@hairpin/shared/text/en/room/lobby';
import { menuText as t } from '@hairpin/shared/text/en/room/menu';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { ConfirmButton } from '../../ui/Dialog';

interface RaceActionsProps {
  readonly session: Session;
  /** Called once one of them has been used. */
  readonly onDone: () => void;
}

/** What the host can do to a race under way. An acting host can only pause it. */
export function RaceActions({ session, onDone }: RaceActionsProps): VNode {
  const paused = session.room.value!.hold === 'paused';
  const host = session.isHost.value;
  const won = session.steps.value.some((events) => events.some(({ type }) => type === 'placed'));
  const act: (...command: Parameters<Session['act']>) => Promise<void> = async (command) => {
    if (await session.act(command)) onDone();
  };
  return (
    <section class="stack">
      <h3>{t('thisRace')}</h3>
      {!host && <p class="muted">{lobbyText('actingHost')}</p>}
      <div class="row">
        <Button icon={paused ? 'play' : 'pause'} onClick={() => act({ type: 'pause', on: !paused })}>
          {paused ? t('resume') : t('pause')}
        </Button>
        {host && won && (
          <Button icon="flag" onClick={() => act({ type: 'call' })}>
            {t('endNow')}
          </Button>
        )}
        {host && (
          <ConfirmButton
            icon="close"
            action={t('abandon')}
            warning={t('abandonWarning')}
            onConfirm={() => act({ type: 'abandon' })}
          />
        )}
      </div>
    </section>
  );
}

import '../layout/room.css';
import type { Seat } from '@hairpin/shared/protocol/room';
import { awayDialogText as t } from '@hairpin/shared/text/en/room/away-dialog';
import { list } from '@hairpin/shared/text/messages';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { awayStarters, nextStarters } from '../seats/away';

/** Asks whether to start without the players who are away. */
export function AwayDialog({ session, onClose }: { readonly session: Session; readonly onClose: () => void }): VNode {
  const room = session.room.value!;
  const away = awayStarters(room);
  const start = (sitOut: readonly Seat[]) => (): void => {
    onClose();
    void session.act({ type: 'start', sitOut: sitOut.map(({ id }) => id) });
  };
  if (away.length === 0) {
    return (
      <Dialog title={t('allHere')} onClose={onClose}>
        <Button kind="primary" once onClick={start([])}>
          {t('start')}
        </Button>
      </Dialog>
    );
  }
  const someoneRaces = nextStarters(room).some((seat) => seat.owner && !away.includes(seat));
  const knockout = room.series?.format === 'knockout';
  return (
    <Dialog title={t('title', { names: list(away.map(({ name }) => name)), n: away.length })} onClose={onClose}>
      {away.length < nextStarters(room).length && (
        <div class="start-option">
          <Button kind="primary" once onClick={start(away)}>
            {t('sitOut')}
          </Button>
          <p class="muted">{knockout ? t('knockedOut') : t('missRace')}</p>
        </div>
      )}
      <div class="start-option">
        <Button once onClick={start([])}>
          {t('startWith')}
        </Button>
        <p class="muted">{room.clock > 0 && someoneRaces ? t('botDrives') : t('raceWaits')}</p>
      </div>
      <Button onClick={onClose}>{t('wait')}</Button>
    </Dialog>
  );
}

import type { RoomView } from '@hairpin/shared/protocol/room';
import { lobbyText as t } from '@hairpin/shared/text/en/room/lobby';
import { seatsText } from '@hairpin/shared/text/en/room/seats';
import { list } from '@hairpin/shared/text/messages';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { awayStarters, nextStarters } from '../seats/away';
import { StartButton } from './StartButton';

function hostStatus(room: RoomView): string {
  const { seats: all, host } = room;
  if (all.length === 0) return t('noSeats');
  const seats = nextStarters(room);
  if (seats.length === 0) return t('allOut');
  const away = awayStarters(room);
  if (away.length > 2) return t('manyAway', { n: away.length });
  if (away.length > 0) return t('away', { names: list(away.map(({ name }) => name)), n: away.length });
  const guests = seats.filter(({ owner }) => owner && owner !== host);
  const unready = guests.filter(({ ready }) => !ready);
  if (guests.length === 0) return all.length === 1 ? t('alone') : t('noGuests');
  if (unready.length === 0) return t('allReady');
  return t('unready', { n: unready.length, name: unready[0]!.name });
}

function statusOf(session: Session, seatKept: boolean): string {
  const room = session.room.value!;
  if (!session.live.value) return t('offline');
  if (session.isHost.value) return hostStatus(room);
  if (session.standsIn.value) {
    const note = t('actingHost');
    return session.you.value!.uncounted ? `${note} ${t('uncounted')}` : note;
  }
  if (seatKept) return seatsText('watching');
  const host = room.people.find(({ id }) => id === room.host);
  return host ? t('waitFor', { name: host.name }) : t('wait');
}

/** Always in view: the one thing to do next. */
export function StartBar({ session }: { readonly session: Session }): VNode {
  const room = session.room.value!;
  const mine = session.mySeats.value;
  const ready = mine.every((seat) => seat.ready);
  const switchReady = (): void => {
    for (const { id } of mine) void session.act({ type: 'edit-seat', seat: id, change: { ready: !ready } });
  };
  const offline = !session.live.value;
  const seatKept = mine.length === 0 && session.keptSeats.value.length > 0;
  return (
    <div class="start-bar card">
      <p class="grow" role="status">
        {statusOf(session, seatKept)}
      </p>
      {session.runsPlay.value ? (
        <StartButton session={session} big icon="flag" disabled={offline || room.seats.length === 0}>
          {t('start')}
        </StartButton>
      ) : seatKept ? (
        <Button kind="bright" icon="flag" once disabled={offline} onClick={() => session.act({ type: 'sit' })}>
          {t('again')}
        </Button>
      ) : (
        mine.length > 0 && (
          <Button
            big
            kind={ready ? 'plain' : 'bright'}
            icon={ready ? 'check' : undefined}
            aria-pressed={ready}
            disabled={offline}
            onClick={switchReady}
          >
            {t('ready')}
          </Button>
        )
      )}
    </div>
  );
}

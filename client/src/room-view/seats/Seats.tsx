import { NAME_LENGTH, type RoomView } from '@hairpin/shared/protocol/room';
import { seatsText as t } from '@hairpin/shared/text/en/room/seats';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import type { RoomPart } from '../layout/parts';
import { NameField } from './NameField';
import { OldSeatOffer } from './OldSeat';
import { SeatRow } from './SeatRow';

/** A track may have fewer start places than the host has allowed seats. A series races in heats. */
export const seatsOffered = ({ settings, track, series }: RoomView): number =>
  series ? settings.seats : Math.min(settings.seats, track.field[settings.game]);

function AddPlayer({ session, onClose }: { readonly session: Session; readonly onClose: () => void }): VNode {
  const [name, setName] = useState('');
  const add = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await session.act({ type: 'sit', name })) onClose();
  };
  return (
    <Dialog title={t('share')} onClose={onClose}>
      <p>{t('shareText')}</p>
      <form class="inline-form" onSubmit={add}>
        <Field label={t('theirName')} autofocus required maxLength={NAME_LENGTH} value={name} onInput={setName} />
        <Button kind="primary" type="submit">
          {t('add')}
        </Button>
      </form>
    </Dialog>
  );
}

interface SeatsProps {
  readonly session: Session;
  /** Shown to the host of a series. */
  readonly FillWithBots: RoomPart;
}

export function Seats({ session, FillWithBots }: SeatsProps): VNode {
  const [adding, setAdding] = useState(false);
  const room = session.room.value!;
  const { seats, people } = room;
  const full = seats.length >= seatsOffered(room);
  const seated = session.mySeats.value.length > 0;
  const mayPlay = session.you.value?.playLink !== undefined;
  const kept = session.keptSeats.value;
  const spectators = people.filter(({ id, online }) => online && !seats.some(({ owner }) => owner === id));
  return (
    <>
      <ul class="seats" aria-label={t('seats')}>
        {seats.map((seat) => (
          <SeatRow key={seat.id} session={session} seat={seat} />
        ))}
      </ul>
      <OldSeatOffer session={session} class="old-seat" />
      <div class="row">
        {mayPlay && !seated && (
          <Button kind="bright" icon="flag" once disabled={full} onClick={() => session.act({ type: 'sit' })}>
            {t('sit')}
          </Button>
        )}
        {seated &&
          kept.map(({ id, name }) => (
            <Button key={id} icon="undo" once disabled={full} onClick={() => session.act({ type: 'sit', name })}>
              {t('back', { name })}
            </Button>
          ))}
        {session.isHost.value && (
          <Button icon="bot" disabled={full} onClick={() => session.act({ type: 'add-bot', level: 'normal' })}>
            {t('addBot')}
          </Button>
        )}
        {session.isHost.value && room.series && <FillWithBots session={session} />}
        {seated && (
          <Button icon="plus" disabled={full} onClick={() => setAdding(true)}>
            {t('addHere')}
          </Button>
        )}
      </div>
      {!seated && (
        <p>
          {[t('watching'), !mayPlay && t('noInvite'), kept.length > 0 && t('kept'), mayPlay && full && t('full')]
            .filter(Boolean)
            .join(' ')}
        </p>
      )}
      {!seated && <NameField session={session} />}
      {spectators.length > 0 && (
        <p class="muted">{t('stands', { names: spectators.map(({ name }) => name).join(', ') })}</p>
      )}
      {adding && <AddPlayer session={session} onClose={() => setAdding(false)} />}
    </>
  );
}

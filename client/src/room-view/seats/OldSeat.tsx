import { memo } from '@hairpin/shared/memo';
import type { SeatName } from '@hairpin/shared/protocol/room';
import { seatsText as t } from '@hairpin/shared/text/en/room/seats';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { ConfirmButton } from '../../ui/Dialog';
import { toast } from '../../ui/Toast';
import { isAway } from './away';

/** Seats that this person could ask for: one that was taken from them, and those whose owners are away. */
export function claimableSeats(session: Session): readonly SeatName[] {
  const room = session.room.value!;
  if (!session.you.value?.playLink) return [];
  // Only the host can answer, so there is no asking for the host's own seat.
  const host = room.awayHost || room.host;
  const { lostSeat } = session.you.value;
  const claimable = [...room.seats, ...room.vacated].filter((seat) => isAway(room, seat) && seat.owner !== host);
  return lostSeat ? [lostSeat, ...claimable.filter(({ id }) => id !== lostSeat.id)] : claimable;
}

/** Only these can be a newcomer's old seat. It is worked out at the first call, so call it on arriving. */
export const claimableOnArrival: (session: Session) => readonly string[] = memo((session) =>
  claimableSeats(session).map(({ id }) => id),
);

interface AskProps {
  readonly session: Session;
  readonly seat: SeatName;
  readonly onAsked?: () => void;
}

export function AskForSeat({ session, seat, onAsked }: AskProps): VNode {
  const { name } = seat;
  const ask = async (): Promise<void> => {
    if (!(await session.act({ type: 'claim', seat: seat.id }))) return;
    // A host who has come back by a recovery link has nobody to ask.
    if (session.isHost.value) await session.act({ type: 'answer-claim', person: session.you.value!.id, approve: true });
    else toast(session.room.value!.awayHost ? t('askLater') : t('asked'));
    onAsked?.();
  };
  // A host with a seat of their own has more likely pressed this by mistake than lost their browser key.
  if (session.isHost.value && session.mySeats.value.length > 0) {
    const warning = t('takeWarning', { name });
    return <ConfirmButton icon="undo" action={t('take', { name })} warning={warning} onConfirm={ask} />;
  }
  return (
    <Button icon="undo" once onClick={ask}>
      {session.isHost.value ? t('take', { name }) : t('ask', { name })}
    </Button>
  );
}

/** A browser that is new here may be a player who has lost their key, and who would not think to open the menu. */
export function OldSeatOffer({
  session,
  class: className,
}: {
  readonly session: Session;
  readonly class: string;
}): VNode | null {
  const [answered, setAnswered] = useState(false);
  const claimable = claimableSeats(session);
  const seats = claimable.filter(({ id }) => claimableOnArrival(session).includes(id));
  if (!session.newHere || answered || seats.length === 0) return null;
  const close = (): void => {
    session.newHere = false;
    setAnswered(true);
  };
  return (
    <aside class={`stack ${className}`} aria-label={t('oldSeat')}>
      <p>{t('before')}</p>
      <div class="row">
        {seats.map((seat) => (
          <AskForSeat key={seat.id} session={session} seat={seat} onAsked={close} />
        ))}
        <Button onClick={close}>{t('imNew')}</Button>
      </div>
    </aside>
  );
}

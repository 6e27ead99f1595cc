import type { Seat } from '@hairpin/shared/protocol/room';
import { menuText as t } from '@hairpin/shared/text/en/room/menu';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../../browser/router';
import { forgetRoom } from '../../net/identity';
import type { Session } from '../../net/session';
import { useSharedAddress } from '../../net/site';
import { Button } from '../../ui/Button';
import { ConfirmButton, Dialog } from '../../ui/Dialog';
import { LinkBox } from '../../ui/LinkBox';
import { toast } from '../../ui/Toast';
import { NameField } from '../seats/NameField';
import { AskForSeat, claimableSeats } from '../seats/OldSeat';

function MoveSeat({ session, seat }: { readonly session: Session; readonly seat: Seat }): VNode {
  const [pass, setPass] = useState<string>();
  const address = useSharedAddress();
  const hosts = session.isHost.value && session.ownSeat.value?.id === seat.id;
  const ask = async (): Promise<void> => {
    const reply = await session.send({ type: 'move-seat', seat: seat.id });
    if (reply.ok) setPass(reply.pass);
    else toast(reply.reason, 'error');
  };
  return (
    <>
      <Button icon="phone" onClick={ask}>
        {session.mySeats.value.length > 1 ? t('moveSeat', { name: seat.name }) : t('moveMySeat')}
      </Button>
      {pass && address && (
        <Dialog title={t('moveTitle')} onClose={() => setPass(undefined)}>
          <p>{hosts ? t('moveHostText') : t('moveText')}</p>
          <LinkBox main label={t('seatLink')} url={`${address.root}r/${session.you.value!.playLink}#pass=${pass}`} />
        </Dialog>
      )}
    </>
  );
}

function leaveWarning(session: Session): string {
  const retires = session.room.value!.status === 'racing' && session.myCars.value.length > 0;
  return [
    retires && t('leaveRetires'),
    session.mySeats.value.length > 0 ? t('leaveSeat') : t('leaveList'),
    session.isHost.value && t('leaveHost'),
  ]
    .filter(Boolean)
    .join(' ');
}

export function MySeat({ session }: { readonly session: Session }): VNode {
  const seats = session.mySeats.value;
  const claimable = claimableSeats(session);
  const leave = async (): Promise<void> => {
    const { playLink, watchLink } = session.you.value!;
    const left = !playLink || (await session.send({ type: 'leave' })).ok;
    // With spectators off, the server hangs up before it answers.
    if (!left && session.connection.value !== 'closed') return toast(t('notLeft'), 'error');
    session.close();
    forgetRoom(playLink ?? watchLink);
    navigate('.');
  };
  return (
    <section class="stack">
      <h3>{t('you')}</h3>
      <NameField session={session} />
      {seats.map((seat) => (
        <MoveSeat key={seat.id} session={session} seat={seat} />
      ))}
      {claimable.length > 0 && <p class="muted">{t('oldSeat')}</p>}
      {claimable.map((seat) => (
        <AskForSeat key={seat.id} session={session} seat={seat} />
      ))}
      <ConfirmButton icon="leave" action={t('leave')} warning={leaveWarning(session)} onConfirm={leave} />
    </section>
  );
}

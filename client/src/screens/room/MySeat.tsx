import type { Seat } from '@hairpin/shared/protocol/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../../app/router';
import { forgetRoom } from '../../net/identity';
import type { Session } from '../../net/session';
import { useSharedAddress } from '../../net/site';
import { Button } from '../../ui/Button';
import { ConfirmButton, Dialog } from '../../ui/Dialog';
import { toast } from '../../ui/Toast';
import { LinkBox } from './LinkBox';
import { NameField } from './NameField';
import { AskForSeat, emptySeats } from './OldSeat';

function MoveSeat({ session, seat }: { readonly session: Session; readonly seat: Seat }): VNode {
  const [pass, setPass] = useState<string>();
  const address = useSharedAddress();
  const ask = async (): Promise<void> => {
    const reply = await session.send({ type: 'move-seat', seat: seat.id });
    if (reply.ok) setPass(reply.pass);
    else toast(reply.reason, 'error');
  };
  return (
    <>
      <Button icon="phone" onClick={ask}>
        Move {session.mySeats.value.length > 1 ? `${seat.name}’s` : 'my'} seat to another device
      </Button>
      {pass && address && (
        <Dialog title="Move this seat" onClose={() => setPass(undefined)}>
          <p>Open this link on the other device. It works once, and whoever opens it gets the seat.</p>
          <LinkBox main label="Seat link" url={`${address.root}r/${session.you.value!.playLink}#pass=${pass}`} />
        </Dialog>
      )}
    </>
  );
}

export function MySeat({ session }: { readonly session: Session }): VNode {
  const seats = session.mySeats.value;
  const empty = emptySeats(session);
  const racing = session.room.value!.status === 'racing';
  const leave = async (): Promise<void> => {
    const { playLink, watchLink } = session.you.value!;
    // The server may hang up before it answers.
    await session.send({ type: 'leave' });
    session.close();
    forgetRoom(playLink ?? watchLink);
    navigate('.');
  };
  return (
    <section class="stack">
      <h3>You</h3>
      <NameField session={session} />
      {seats.map((seat) => (
        <MoveSeat key={seat.id} session={session} seat={seat} />
      ))}
      {empty.length > 0 && (
        <p class="muted">Were you here before, in another browser? You can have your old seat back.</p>
      )}
      {empty.map((seat) => (
        <AskForSeat key={seat.id} session={session} seat={seat} />
      ))}
      <ConfirmButton
        icon="leave"
        action="Leave the room"
        warning={
          (racing && session.myCars.value.length > 0
            ? 'Your car retires and your seat is given up. To keep them, just close this page.'
            : 'You give up your place. The link will still let you back in.') +
          (session.isHost.value ? ' If anyone else is here, one of them becomes the host.' : '')
        }
        onConfirm={leave}
      />
    </section>
  );
}

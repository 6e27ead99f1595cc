import type { Seat } from '@hairpin/shared/protocol/room';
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
import { AskForSeat, emptySeats } from '../seats/OldSeat';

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
        Move {session.mySeats.value.length > 1 ? `${seat.name}’s` : 'my'} seat to another device
      </Button>
      {pass && address && (
        <Dialog title="Move this seat" onClose={() => setPass(undefined)}>
          <p>
            Open this link on the other device. It works once, within an hour, and whoever opens it gets the seat
            {hosts && ' and becomes the host'}.
          </p>
          <LinkBox main label="Seat link" url={`${address.root}r/${session.you.value!.playLink}#pass=${pass}`} />
        </Dialog>
      )}
    </>
  );
}

function leavingInWords(session: Session): string {
  const retires = session.room.value!.status === 'racing' && session.myCars.value.length > 0;
  return [
    retires && 'You retire from this race. To stay in it, just close this page.',
    session.mySeats.value.length > 0
      ? 'Your seat is freed. Your results and your car are yours again if you come back by the link and sit.'
      : 'The room leaves your list. You can come back by the link.',
    session.isHost.value && 'If anyone else is here by the invite, one of them becomes the host for good.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function MySeat({ session }: { readonly session: Session }): VNode {
  const seats = session.mySeats.value;
  const empty = emptySeats(session);
  const leave = async (): Promise<void> => {
    const { playLink, watchLink } = session.you.value!;
    const left = !playLink || (await session.send({ type: 'leave' })).ok;
    // With spectators off, the server hangs up before it answers.
    if (!left && session.connection.value !== 'closed')
      return toast('You have not left, since the server did not answer. Try again in a moment.', 'error');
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
      <ConfirmButton icon="leave" action="Leave the room" warning={leavingInWords(session)} onConfirm={leave} />
    </section>
  );
}

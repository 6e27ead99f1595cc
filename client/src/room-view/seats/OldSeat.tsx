import { memo } from '@hairpin/shared/memo';
import type { SeatName } from '@hairpin/shared/protocol/room';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { ConfirmButton } from '../../ui/Dialog';
import { toast } from '../../ui/Toast';
import { isAway } from './away';

/** Seats that this person could ask for: one that was taken from them, and those whose owners are away. */
export function emptySeats(session: Session): readonly SeatName[] {
  const room = session.room.value!;
  if (!session.you.value?.playLink) return [];
  // Only the host can answer, so there is no asking for the host's own seat.
  const host = room.awayHost || room.host;
  const { lostSeat } = session.you.value;
  const empty = [...room.seats, ...room.vacated].filter((seat) => isAway(room, seat) && seat.owner !== host);
  return lostSeat ? [lostSeat, ...empty.filter(({ id }) => id !== lostSeat.id)] : empty;
}

/** Only these can be a newcomer's old seat. It is worked out at the first call, so call it on arriving. */
export const emptyOnArrival: (session: Session) => readonly string[] = memo((session) =>
  emptySeats(session).map(({ id }) => id),
);

interface AskProps {
  readonly session: Session;
  readonly seat: SeatName;
  readonly onAsked?: () => void;
}

export function AskForSeat({ session, seat, onAsked }: AskProps): VNode {
  const ask = async (): Promise<void> => {
    if (!(await session.act({ type: 'claim', seat: seat.id }))) return;
    // A host who has come back by a recovery link has nobody to ask.
    if (session.isHost.value) await session.act({ type: 'answer-claim', person: session.you.value!.id, approve: true });
    else
      toast(session.room.value!.awayHost ? 'The host will be asked when they are back.' : 'The host has been asked.');
    onAsked?.();
  };
  // A host with a seat of their own has more likely slipped than lost a key.
  if (session.isHost.value && session.mySeats.value.length > 0) {
    const warning = `It becomes yours, with its results, and ${seat.name}’s own browser loses it. If you have not raced yet, it replaces your seat and your name.`;
    return <ConfirmButton icon="undo" action={`Take ${seat.name}’s seat`} warning={warning} onConfirm={ask} />;
  }
  return (
    <Button icon="undo" once onClick={ask}>
      {session.isHost.value ? 'Take' : 'Ask for'} {seat.name}’s seat
    </Button>
  );
}

/** A browser that is new here may be a player who has lost their key, and who would not think to open the menu. */
export function OldSeatOffer({
  session,
  class: look,
}: {
  readonly session: Session;
  readonly class: string;
}): VNode | null {
  const [answered, setAnswered] = useState(false);
  const empty = emptySeats(session);
  const seats = empty.filter(({ id }) => emptyOnArrival(session).includes(id));
  if (!session.newHere || answered || seats.length === 0) return null;
  const close = (): void => {
    session.newHere = false;
    setAnswered(true);
  };
  return (
    <aside class={`stack ${look}`} aria-label="Your old seat">
      <p>Were you here before, in another browser?</p>
      <div class="row">
        {seats.map((seat) => (
          <AskForSeat key={seat.id} session={session} seat={seat} onAsked={close} />
        ))}
        <Button onClick={close}>No, I’m new</Button>
      </div>
    </aside>
  );
}

import './room.css';
import type { RoomView, Seat } from '@hairpin/shared/protocol/room';
import { starters } from '@hairpin/shared/series/series';
import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { isAway } from './presence';

/** The seats that would start the next race. */
export const nextStarters = ({ seats, series }: RoomView): readonly Seat[] =>
  series ? seats.filter(({ id }) => starters(series).includes(id)) : seats;

export const awayStarters = (room: RoomView): readonly Seat[] =>
  nextStarters(room).filter((seat) => isAway(room, seat));

export function awayInWords(away: readonly Seat[]): string {
  const names = new Intl.ListFormat('en-GB').format(away.map(({ name }) => name));
  return `${names} ${away.length > 1 ? 'are' : 'is'} away`;
}

function AwayDialog({ session, onClose }: { readonly session: Session; readonly onClose: () => void }): VNode {
  const room = session.room.value!;
  const away = awayStarters(room);
  const start = (sitOut: readonly Seat[]) => (): void => {
    onClose();
    void session.act({ type: 'start', sitOut: sitOut.map(({ id }) => id) });
  };
  if (away.length === 0) {
    return (
      <Dialog title="Everyone is here now" onClose={onClose}>
        <Button kind="primary" once onClick={start([])}>
          Start
        </Button>
      </Dialog>
    );
  }
  const someoneRaces = nextStarters(room).some((seat) => seat.owner && !away.includes(seat));
  const knockout = room.series?.format === 'knockout';
  return (
    <Dialog title={awayInWords(away)} onClose={onClose}>
      {away.length < nextStarters(room).length && (
        <div class="start-option">
          <Button kind="primary" once onClick={start(away)}>
            Sit them out and start
          </Button>
          <p class="muted">{knockout ? 'That puts them out of the knockout.' : 'They miss only this race.'}</p>
        </div>
      )}
      <div class="start-option">
        <Button once onClick={start([])}>
          Start with them
        </Button>
        <p class="muted">
          {room.clock > 0 && someoneRaces
            ? 'After a minute, a bot drives until they come. If they never do, the car scores nothing.'
            : 'The race waits for their moves.'}
        </p>
      </div>
      <Button onClick={onClose}>Wait for them</Button>
    </Dialog>
  );
}

/** Starts the next race, after asking what to do about any player who is away. */
export function StartButton({
  session,
  ...look
}: { readonly session: Session } & ComponentProps<typeof Button>): VNode {
  const [asking, setAsking] = useState(false);
  const start = (): unknown =>
    awayStarters(session.room.value!).length > 0 ? setAsking(true) : session.act({ type: 'start' });
  return (
    <>
      <Button kind="primary" once {...look} onClick={start} />
      {asking && <AwayDialog session={session} onClose={() => setAsking(false)} />}
    </>
  );
}

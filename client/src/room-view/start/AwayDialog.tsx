import '../layout/room.css';
import type { Seat } from '@hairpin/shared/protocol/room';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { awayInWords, awayStarters, nextStarters } from '../seats/away';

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

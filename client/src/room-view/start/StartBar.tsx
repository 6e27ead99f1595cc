import type { RoomView } from '@hairpin/shared/protocol/room';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { awayInWords, awayStarters, nextStarters } from '../seats/away';
import { StartButton } from './StartButton';

function forTheHost(room: RoomView): string {
  const { seats: all, host } = room;
  if (all.length === 0) return 'Take a seat, or add a bot.';
  const seats = nextStarters(room);
  if (seats.length === 0) return 'Everyone in this race is sitting out.';
  const away = awayStarters(room);
  if (away.length > 0) return away.length > 2 ? `${away.length} players are away.` : `${awayInWords(away)}.`;
  const guests = seats.filter(({ owner }) => owner && owner !== host);
  const unready = guests.filter(({ ready }) => !ready);
  if (guests.length === 0)
    return all.length === 1 ? 'Invite a friend, add a bot, or race alone.' : 'Ready when you are.';
  if (unready.length === 0) return 'Everyone is ready.';
  return `${unready.length === 1 ? `${unready[0]!.name} is` : `${unready.length} players are`} not ready yet. You need not wait.`;
}

/** Always in view: the one thing to do next. */
export function StartBar({ session }: { readonly session: Session }): VNode {
  const room = session.room.value!;
  const mine = session.mySeats.value;
  const ready = mine.every((seat) => seat.ready);
  const hostName = room.people.find(({ id }) => id === room.host)?.name ?? 'the host';
  const switchReady = (): void => {
    for (const { id } of mine) void session.act({ type: 'edit-seat', seat: id, change: { ready: !ready } });
  };
  const offline = !session.live.value;
  const you = session.you.value!;
  const seatKept = mine.length === 0 && session.keptSeats.value.length > 0;
  const standingIn = `You stand in for the host, who is away.${you.uncounted ? ' With no regular here, a race will not count.' : ''}`;
  const waiting = seatKept ? 'You are watching.' : `Waiting for ${hostName} to start.`;
  const words = session.isHost.value ? forTheHost(room) : session.standsIn.value ? standingIn : waiting;
  return (
    <div class="start-bar card">
      <p class="grow" role="status">
        {offline ? 'Offline. Your place is kept while this page reconnects.' : words}
      </p>
      {session.runsPlay.value ? (
        <StartButton session={session} big icon="flag" disabled={offline || room.seats.length === 0}>
          Start race
        </StartButton>
      ) : seatKept ? (
        <Button kind="bright" icon="flag" once disabled={offline} onClick={() => session.act({ type: 'sit' })}>
          Race again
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
            I’m ready
          </Button>
        )
      )}
    </div>
  );
}

import type { RoomView } from '@hairpin/shared/protocol/room';
import { starters } from '@hairpin/shared/series/series';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';

function forTheHost({ seats: all, host, series }: RoomView): string {
  if (all.length === 0) return 'Take a seat, or add a bot.';
  const seats = series ? all.filter(({ id }) => starters(series).includes(id)) : all;
  if (seats.length === 0) return 'Everyone in this race is sitting out.';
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
  const words = session.isHost.value ? forTheHost(room) : `Waiting for ${hostName} to start.`;
  return (
    <div class="start-bar card">
      <p class="grow" role="status">
        {offline ? 'Offline. Your place is kept while this page reconnects.' : words}
      </p>
      {session.isHost.value ? (
        <Button
          big
          kind="primary"
          icon="flag"
          disabled={offline || room.seats.length === 0}
          onClick={() => session.act({ type: 'start' })}
        >
          Start race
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

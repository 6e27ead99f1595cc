import './room.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { Sheet } from '../../ui/Dialog';
import { ClockChoice } from './ClockChoice';
import { Door } from './Door';
import { Invite } from './Invite';
import { MySeat } from './MySeat';
import { People } from './People';
import { RacePowers } from './RacePowers';

/** A button that opens everything about the room that is not the race itself. */
export function RoomMenu({ session }: { readonly session: Session }): VNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const { status } = session.room.value!;
  const host = session.isHost.value;
  // The lobby already shows the invite and the settings.
  const inLobby = status === 'lobby';
  return (
    <>
      <Button icon="people" label="Room menu" onClick={() => setOpen(true)} />
      {open && (
        <Sheet title="This room" onClose={close}>
          {!inLobby && <Invite session={session} />}
          {host && status === 'racing' && <RacePowers session={session} onDone={close} />}
          <People session={session} />
          {host && !inLobby && (
            <div>
              <ClockChoice session={session} />
              <Door session={session} />
            </div>
          )}
          <MySeat session={session} />
        </Sheet>
      )}
    </>
  );
}

import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { lazy } from '../../ui/lazy';
import { awayStarters } from '../seats/away';

const AwayDialog = lazy(
  async () => (await import('./AwayDialog')).AwayDialog,
  () => null,
);

/** Starts the next race, after asking what to do about any player who is away. */
export function StartButton({
  session,
  ...button
}: { readonly session: Session } & ComponentProps<typeof Button>): VNode {
  const [asking, setAsking] = useState(false);
  const start = (): unknown =>
    awayStarters(session.room.value!).length > 0 ? setAsking(true) : session.act({ type: 'start' });
  return (
    <>
      <Button kind="primary" once {...button} onClick={start} />
      {asking && <AwayDialog session={session} onClose={() => setAsking(false)} />}
    </>
  );
}

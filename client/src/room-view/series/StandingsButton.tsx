import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { lazy } from '../../ui/lazy';
import { capital } from '../../ui/words';

const Standings = lazy(async () => (await import('../standings/Standings')).Standings);

/** The standings, to hand during a race. */
export function StandingsButton({ session }: { readonly session: Session }): VNode | null {
  const [open, setOpen] = useState(false);
  const { series } = session.room.value!;
  if (!series) return null;
  return (
    <>
      <Button icon="trophy" label={`${capital(series.format)} standings`} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={capital(series.format)} shape="wide" onClose={() => setOpen(false)}>
          <Standings session={session} />
        </Dialog>
      )}
    </>
  );
}

import { lobbyText } from '@hairpin/shared/text/en/room/lobby';
import { seriesResultText as t } from '@hairpin/shared/text/en/room/series-result';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { lazy } from '../../ui/lazy';

const Standings = lazy(async () => (await import('../standings/Standings')).Standings);

/** Opens the standings during a race. */
export function StandingsButton({ session }: { readonly session: Session }): VNode | null {
  const [open, setOpen] = useState(false);
  const { series } = session.room.value!;
  if (!series) return null;
  return (
    <>
      <Button icon="trophy" label={t(`standings.${series.format}`)} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={lobbyText(`format.${series.format}`)} shape="wide" onClose={() => setOpen(false)}>
          <Standings session={session} />
        </Dialog>
      )}
    </>
  );
}

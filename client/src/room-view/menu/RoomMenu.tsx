import { lobbyText as t } from '@hairpin/shared/text/en/room/lobby';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../../net/session';
import { Button } from '../../ui/Button';
import { lazy } from '../../ui/lazy';
import { ConnectionBadge } from '../layout/ConnectionBadge';

export const RoomSheet = lazy(
  async () => (await import('./RoomSheet')).RoomSheet,
  () => null,
);

/** A button that opens everything about the room that is not the race itself. */
export function RoomMenu({ session }: { readonly session: Session }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="people" label={t('menu')} onClick={() => setOpen(true)} />
      {open && <RoomSheet session={session} onClose={() => setOpen(false)} />}
    </>
  );
}

export const RoomTools = ({ session }: { readonly session: Session }): VNode => (
  <>
    <ConnectionBadge session={session} />
    <RoomMenu session={session} />
  </>
);

import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { AccessSettings } from '../../room-view/settings/AccessSettings';
import { Handicaps } from './Handicaps';
import { SeatSettings } from './SeatSettings';

/** The settings that only the host sees. */
export const HostSettings = ({ session }: { readonly session: Session }): VNode => (
  <>
    <SeatSettings session={session} />
    {session.room.value!.settings.game === 'delta' && <Handicaps session={session} />}
    <AccessSettings session={session} />
  </>
);

import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Door } from '../../room-view/menu/Door';
import { Handicaps } from './Handicaps';
import { SeatRules } from './SeatRules';

/** The settings that only the host sees. */
export const HostRules = ({ session }: { readonly session: Session }): VNode => (
  <>
    <SeatRules session={session} />
    {session.room.value!.settings.game === 'delta' && <Handicaps session={session} />}
    <Door session={session} />
  </>
);

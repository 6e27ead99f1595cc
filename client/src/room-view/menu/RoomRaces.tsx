import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { lazy } from '../../ui/lazy';

const PastRaces = lazy(async () => (await import('./PastRaces')).PastRaces);

/** The past races of the room that this page is in. */
export function RoomRaces({ session }: { readonly session: Session }): VNode {
  const { race, status } = session.room.value!;
  return <PastRaces link={session.you.value!.watchLink} asOf={`${race} ${status}`} />;
}

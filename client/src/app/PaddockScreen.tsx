import type { VNode } from 'preact';
import { Shop } from '../features/garage/Shop';
import { RoomSettings } from '../features/lobby/Lobby';
import { Paddock } from '../features/series/Paddock';
import type { Session } from '../net/session';

/** The paddock and its parts from other features, joined here so that they arrive in one download. */
export const PaddockScreen = ({ session }: { readonly session: Session }): VNode => (
  <Paddock session={session} Shop={Shop} Settings={RoomSettings} />
);

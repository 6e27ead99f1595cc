import { lobbyText } from '@hairpin/shared/text/en/room/lobby';
import { menuText as t } from '@hairpin/shared/text/en/room/menu';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Sheet } from '../../ui/Dialog';
import { AccessSettings } from '../settings/AccessSettings';
import { ClockChoice } from '../settings/ClockChoice';
import { Invite } from './Invite';
import { MySeat } from './MySeat';
import { People } from './People';
import { RaceActions } from './RaceActions';
import { RoomRaces } from './RoomRaces';

export function RoomSheet({ session, onClose }: { readonly session: Session; readonly onClose: () => void }): VNode {
  const { status, race } = session.room.value!;
  const host = session.isHost.value;
  // The lobby already shows the invite and the settings.
  const inLobby = status === 'lobby';
  return (
    <Sheet title={t('title')} onClose={onClose}>
      {!inLobby && <Invite session={session} />}
      {session.runsPlay.value && status === 'racing' && <RaceActions session={session} onDone={onClose} />}
      <People session={session} />
      {host && !inLobby && (
        <div>
          <ClockChoice session={session} />
          <AccessSettings session={session} />
        </div>
      )}
      <MySeat session={session} />
      {race > 0 && <h3>{lobbyText('past')}</h3>}
      {race > 0 && <RoomRaces session={session} />}
    </Sheet>
  );
}

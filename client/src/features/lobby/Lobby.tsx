import '../../room-view/layout/lobby.css';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Chat } from '../../room-view/chat/Chat';
import { ConnectionBadge } from '../../room-view/layout/ConnectionBadge';
import { Panel } from '../../room-view/layout/Panel';
import { ClockChoice } from '../../room-view/menu/ClockChoice';
import { Invite } from '../../room-view/menu/Invite';
import { RoomMenu } from '../../room-view/menu/RoomMenu';
import { RoomRaces } from '../../room-view/menu/RoomRaces';
import { Seats, seatsOffered } from '../../room-view/seats/Seats';
import { StartBar } from '../../room-view/start/StartBar';
import { lazy } from '../../ui/lazy';
import { Page } from '../../ui/Page';
import { Draw, FormatChoice, SeriesPlan } from './FormatChoice';
import { GameChoice } from './GameChoice';
import { HouseRules } from './HouseRules';
import { TrackChoice } from './TrackChoice';

// Most people who open a lobby are guests, who never need these.
const HostRules = lazy(
  async () => (await import('./HostRules')).HostRules,
  () => null,
);

export const RoomTools = ({ session }: { readonly session: Session }): VNode => (
  <>
    <ConnectionBadge session={session} />
    <RoomMenu session={session} />
  </>
);

/** The settings that most people leave alone. */
export function RoomRules({ session }: { readonly session: Session }): VNode {
  return (
    <div>
      <HouseRules session={session} />
      <ClockChoice session={session} />
      {session.isHost.value && <HostRules session={session} />}
    </div>
  );
}

export function Lobby({ session }: { readonly session: Session }): VNode {
  const { seats, watching, series, race } = session.room.value!;
  const host = session.isHost.value;
  const count = `${seats.length} of ${seatsOffered(session.room.value!)} seats${watching > 0 ? ` · ${watching} watching` : ''}`;
  return (
    <Page title="Lobby" tools={<RoomTools session={session} />}>
      <h1 class="visually-hidden">Lobby</h1>
      <div class="lobby">
        <div class="lobby-column">
          <Panel name="invite" title="Invite your friends">
            <Invite session={session} />
          </Panel>
          <Panel name="seats" title="On the grid" note={count}>
            <Seats session={session} />
          </Panel>
          <Panel name="chat" title="Table talk">
            <Chat session={session} />
          </Panel>
        </div>
        <div class="lobby-column">
          <Panel name="race" title="The race" note={host ? undefined : 'The host chooses'}>
            <GameChoice session={session} />
            <FormatChoice session={session} />
            {series ? <SeriesPlan session={session} /> : <TrackChoice session={session} />}
            <RoomRules session={session} />
          </Panel>
          {series && <Draw session={session} />}
          {race > 0 && (
            <Panel name="past" title="Past races">
              <RoomRaces session={session} />
            </Panel>
          )}
        </div>
      </div>
      <StartBar session={session} />
    </Page>
  );
}

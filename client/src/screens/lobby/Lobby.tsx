import './lobby.css';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Page } from '../../ui/Page';
import { Chat } from '../room/Chat';
import { ClockChoice } from '../room/ClockChoice';
import { ConnectionBadge } from '../room/ConnectionBadge';
import { Door } from '../room/Door';
import { Invite } from '../room/Invite';
import { RoomMenu } from '../room/RoomMenu';
import { GameChoice } from './GameChoice';
import { HouseRules } from './HouseRules';
import { Panel } from './Panel';
import { SeatRules } from './SeatRules';
import { Seats, seatsOffered } from './Seats';
import { StartBar } from './StartBar';
import { TrackChoice } from './TrackChoice';

export function Lobby({ session }: { readonly session: Session }): VNode {
  const { seats, watching } = session.room.value!;
  const host = session.isHost.value;
  const count = `${seats.length} of ${seatsOffered(session.room.value!)} seats${watching > 0 ? ` · ${watching} watching` : ''}`;
  return (
    <Page
      title="Lobby"
      tools={
        <>
          <ConnectionBadge session={session} />
          <RoomMenu session={session} />
        </>
      }
    >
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
            <TrackChoice session={session} />
            <div>
              <HouseRules session={session} />
              <ClockChoice session={session} />
              {host && <SeatRules session={session} />}
              {host && <Door session={session} />}
            </div>
          </Panel>
        </div>
      </div>
      <StartBar session={session} />
    </Page>
  );
}

import '../../room-view/layout/lobby.css';
import type { Format } from '@hairpin/shared/series/series';
import { lobbyText as t } from '@hairpin/shared/text/en/room/lobby';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Chat } from '../../room-view/chat/Chat';
import { Panel } from '../../room-view/layout/Panel';
import type { RoomPart } from '../../room-view/layout/parts';
import { Invite } from '../../room-view/menu/Invite';
import { RoomTools } from '../../room-view/menu/RoomMenu';
import { RoomRaces } from '../../room-view/menu/RoomRaces';
import { Seats, seatsOffered } from '../../room-view/seats/Seats';
import { ClockChoice } from '../../room-view/settings/ClockChoice';
import { StartBar } from '../../room-view/start/StartBar';
import { lazy } from '../../ui/lazy';
import { Page } from '../../ui/Page';
import { FormatChoice } from './FormatChoice';
import { GameChoice } from './GameChoice';
import { HouseRules } from './HouseRules';
import { TrackChoice } from './TrackChoice';

// Most people who open a lobby are guests, who never need these.
const HostSettings = lazy(
  async () => (await import('./HostSettings')).HostSettings,
  () => null,
);

/** The settings that most people leave alone. */
export function RoomSettings({ session }: { readonly session: Session }): VNode {
  return (
    <div>
      <HouseRules session={session} />
      <ClockChoice session={session} />
      {session.isHost.value && <HostSettings session={session} />}
    </div>
  );
}

/** The parts of the lobby that set up a series. */
export interface SeriesSetup {
  readonly Plan: RoomPart;
  readonly Draw: RoomPart;
  readonly FillWithBots: RoomPart;
  open(session: Session, format: Format): Promise<unknown>;
}

interface LobbyProps {
  readonly session: Session;
  readonly seriesSetup: SeriesSetup;
}

export function Lobby({ session, seriesSetup }: LobbyProps): VNode {
  const { Plan, Draw, FillWithBots, open } = seriesSetup;
  const { seats, watching, series, race } = session.room.value!;
  const host = session.isHost.value;
  const taken = t('taken', { n: seats.length, all: seatsOffered(session.room.value!) });
  const count = watching > 0 ? `${taken} · ${t('watchers', { n: watching })}` : taken;
  return (
    <Page title={t('lobby')} tools={<RoomTools session={session} />}>
      <h1 class="visually-hidden">{t('lobby')}</h1>
      <div class="lobby">
        <div class="lobby-column">
          <Panel name="invite" title={t('invite')}>
            <Invite session={session} />
          </Panel>
          <Panel name="seats" title={t('grid')} note={count}>
            <Seats session={session} FillWithBots={FillWithBots} />
          </Panel>
          <Panel name="chat" title={t('chatTitle')}>
            <Chat session={session} />
          </Panel>
        </div>
        <div class="lobby-column">
          <Panel name="race" title={t('race')} note={host ? undefined : t('hostChooses')}>
            <GameChoice session={session} />
            <FormatChoice session={session} openSeries={open} />
            {series ? <Plan session={session} /> : <TrackChoice session={session} />}
            <RoomSettings session={session} />
          </Panel>
          {series && <Draw session={session} />}
          {race > 0 && (
            <Panel name="past" title={t('past')}>
              <RoomRaces session={session} />
            </Panel>
          )}
        </div>
      </div>
      <StartBar session={session} />
    </Page>
  );
}

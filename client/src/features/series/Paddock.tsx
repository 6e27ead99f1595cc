import { isOver } from '@hairpin/shared/series/series';
import { lobbyText } from '@hairpin/shared/text/en/room/lobby';
import { paddockText as t } from '@hairpin/shared/text/en/room/paddock';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { replayAddress } from '../../net/replay-address';
import type { Session } from '../../net/session';
import { Chat } from '../../room-view/chat/Chat';
import { Panel } from '../../room-view/layout/Panel';
import type { RoomPart } from '../../room-view/layout/parts';
import { Invite } from '../../room-view/menu/Invite';
import { RoomTools } from '../../room-view/menu/RoomMenu';
import { Seats } from '../../room-view/seats/Seats';
import { NextHeat } from '../../room-view/series/NextHeat';
import { Champion } from '../../room-view/standings/Champion';
import { SeriesHeading } from '../../room-view/standings/SeriesHeading';
import { Standings } from '../../room-view/standings/Standings';
import { StartBar } from '../../room-view/start/StartBar';
import { LinkButton } from '../../ui/Button';
import { ConfirmButton } from '../../ui/Dialog';
import { Page } from '../../ui/Page';
import { type Option, Tabs } from '../../ui/Segmented';
import { Calendar } from './Calendar';
import { FillWithBots } from './SeriesSetup';

type Tab = 'shop' | 'standings' | 'calendar' | 'room';

function EndSeriesButtons({ session }: { readonly session: Session }): VNode {
  const campaign = session.room.value!.series!.format === 'campaign';
  return (
    <div class="row">
      <ConfirmButton
        icon="redo"
        action={t('restart')}
        warning={t(campaign ? 'restartCampaignWarning' : 'restartWarning')}
        onConfirm={() => session.act({ type: 'end-series', again: true })}
      />
      <ConfirmButton
        icon="leave"
        action={t('end')}
        warning={t(campaign ? 'endCampaignWarning' : 'endWarning')}
        onConfirm={() => session.act({ type: 'end-series' })}
      />
    </div>
  );
}

interface PaddockProps {
  readonly session: Session;
  readonly Shop: RoomPart;
  readonly Settings: RoomPart;
}

const RoomTab = ({ session, Settings }: Omit<PaddockProps, 'Shop'>): VNode => (
  <div class="stack">
    <Invite session={session} />
    <Seats session={session} FillWithBots={FillWithBots} />
    <Settings session={session} />
    {session.isHost.value && <EndSeriesButtons session={session} />}
  </div>
);

/** Where a series waits between its races. */
export function Paddock({ session, Shop, Settings }: PaddockProps): VNode {
  const room = session.room.value!;
  const series = room.series!;
  const { raceLink } = session.you.value!;
  const over = isOver(series);
  const host = session.isHost.value;
  const shops = series.format === 'campaign' && !over && session.mySeats.value.length > 0;
  const tabs: Option<Tab>[] = [
    ...(shops ? [{ value: 'shop', label: t('shop'), icon: 'wrench' } as const] : []),
    { value: 'standings', label: series.format === 'knockout' ? t('bracket') : t('standings'), icon: 'trophy' },
    { value: 'calendar', label: t('calendar'), icon: 'flag' },
    { value: 'room', label: t('room'), icon: 'people' },
  ];
  const [wanted, setTab] = useState<Tab>();
  const tab = (tabs.find(({ value }) => value === wanted) ?? tabs[0]!).value;
  return (
    <Page
      title={lobbyText(`format.${series.format}`)}
      tools={
        <>
          {raceLink && (
            <LinkButton kind="quiet" icon="chart" label={t('replay')} href={replayAddress(raceLink)} target="_blank" />
          )}
          <RoomTools session={session} />
        </>
      }
    >
      <SeriesHeading series={series} />
      <div class="paddock">
        <div class="lobby-column">
          {over && (
            <Champion room={room}>
              {host && <EndSeriesButtons session={session} />}
              {host && series.format !== 'knockout' && <p class="muted">{t('carryOn')}</p>}
            </Champion>
          )}
          <div class="card stack paddock-tabs">
            <Tabs label={t('paddock')} options={tabs} value={tab} onChange={setTab}>
              {tab === 'shop' && <Shop session={session} />}
              {tab === 'standings' && <Standings session={session} />}
              {tab === 'calendar' && <Calendar session={session} />}
              {tab === 'room' && <RoomTab session={session} Settings={Settings} />}
            </Tabs>
          </div>
        </div>
        <div class="lobby-column">
          {!over && <NextHeat session={session} />}
          <Panel name="chat" title={lobbyText('chatTitle')}>
            <Chat session={session} />
          </Panel>
        </div>
      </div>
      {!over && <StartBar session={session} />}
    </Page>
  );
}

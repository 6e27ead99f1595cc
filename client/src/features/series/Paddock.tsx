import { isOver } from '@hairpin/shared/series/series';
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
import { capital } from '../../ui/words';
import { Calendar } from './Calendar';
import { FillWithBots } from './SeriesSetup';

type Tab = 'shop' | 'standings' | 'calendar' | 'room';

function Endings({ session }: { readonly session: Session }): VNode {
  const lost = session.room.value!.series!.format === 'campaign' ? 'The standings, cars and drivers' : 'The standings';
  return (
    <div class="row">
      <ConfirmButton
        icon="redo"
        action="Start it again"
        warning={`${lost} are wiped, and the same calendar starts afresh.`}
        onConfirm={() => session.act({ type: 'end-series', again: true })}
      />
      <ConfirmButton
        icon="leave"
        action="Back to single races"
        warning={`${lost} are wiped. Seats and replays are kept.`}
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
    {session.isHost.value && <Endings session={session} />}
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
    ...(shops ? [{ value: 'shop', label: 'Shop', icon: 'wrench' } as const] : []),
    { value: 'standings', label: series.format === 'knockout' ? 'Bracket' : 'Standings', icon: 'trophy' },
    { value: 'calendar', label: 'Calendar', icon: 'flag' },
    { value: 'room', label: 'Room', icon: 'people' },
  ];
  const [wanted, setTab] = useState<Tab>();
  const tab = (tabs.find(({ value }) => value === wanted) ?? tabs[0]!).value;
  return (
    <Page
      title={capital(series.format)}
      tools={
        <>
          {raceLink && (
            <LinkButton
              kind="quiet"
              icon="chart"
              label="Replay the last race"
              href={replayAddress(raceLink)}
              target="_blank"
            />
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
              {host && <Endings session={session} />}
              {host && series.format !== 'knockout' && <p class="muted">Or add races to the calendar, and carry on.</p>}
            </Champion>
          )}
          <div class="card stack paddock-tabs">
            <Tabs label="Paddock" options={tabs} value={tab} onChange={setTab}>
              {tab === 'shop' && <Shop session={session} />}
              {tab === 'standings' && <Standings session={session} />}
              {tab === 'calendar' && <Calendar session={session} />}
              {tab === 'room' && <RoomTab session={session} Settings={Settings} />}
            </Tabs>
          </div>
        </div>
        <div class="lobby-column">
          {!over && <NextHeat session={session} />}
          <Panel name="chat" title="Table talk">
            <Chat session={session} />
          </Panel>
        </div>
      </div>
      {!over && <StartBar session={session} />}
    </Page>
  );
}

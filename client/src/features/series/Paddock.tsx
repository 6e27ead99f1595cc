import { isOver } from '@hairpin/shared/series/series';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { replayAddress } from '../../net/replay-address';
import type { Session } from '../../net/session';
import { Chat } from '../../room-view/chat/Chat';
import { Panel } from '../../room-view/layout/Panel';
import { Invite } from '../../room-view/menu/Invite';
import { Seats } from '../../room-view/seats/Seats';
import { Champion } from '../../room-view/standings/Champion';
import { Heading } from '../../room-view/standings/Heading';
import { StartBar } from '../../room-view/start/StartBar';
import { LinkButton } from '../../ui/Button';
import { ConfirmButton } from '../../ui/Dialog';
import { Page } from '../../ui/Page';
import { type Option, Tabs } from '../../ui/Segmented';
import { capital } from '../../ui/words';
import { Shop } from '../garage/Shop';
import { RoomRules, RoomTools } from '../lobby/Lobby';
import { Calendar } from './Calendar';
import { NextHeat } from './NextHeat';
import { Standings } from './Standings';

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

const RoomTab = ({ session }: { readonly session: Session }): VNode => (
  <div class="stack">
    <Invite session={session} />
    <Seats session={session} />
    <RoomRules session={session} />
    {session.isHost.value && <Endings session={session} />}
  </div>
);

const PANELS = { shop: Shop, standings: Standings, calendar: Calendar, room: RoomTab };

/** Where a series waits between its races. */
export function Paddock({ session }: { readonly session: Session }): VNode {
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
  const Shown = PANELS[tab];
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
      <Heading series={series} />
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
              <Shown session={session} />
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

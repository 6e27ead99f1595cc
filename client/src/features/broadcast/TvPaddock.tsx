import './tv.css';
import { pointsTable } from '@hairpin/shared/series/points';
import { isOver, type Series } from '@hairpin/shared/series/series';
import { lobbyText } from '@hairpin/shared/text/en/room/lobby';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { ConnectionBadge } from '../../room-view/layout/ConnectionBadge';
import { NextHeat } from '../../room-view/series/NextHeat';
import { Bracket } from '../../room-view/standings/Bracket';
import { Champion } from '../../room-view/standings/Champion';
import { PointsTable, rowsOnTv } from '../../room-view/standings/PointsTable';
import { heatsPerRound } from '../../room-view/standings/rounds';
import { SeriesHeading } from '../../room-view/standings/SeriesHeading';
import { Page } from '../../ui/Page';

/** Roughly the size of the table or the bracket in ems, for choosing a font size that fits. See bracket.css. */
function sizeOf(series: Series): Record<string, number> {
  if (series.format !== 'knockout') return { '--tall': 2.6 * rowsOnTv(pointsTable(series).length) + 5, '--wide': 44 };
  const columns = (heats: number): number => (heats > 4 ? 2 : 1);
  const first = series.rounds[0]!;
  const rows = Math.ceil(first.length / columns(first.length));
  const most = Math.max(1, ...first.map(({ field }) => field.length));
  return {
    '--tall': rows * (1.75 * most + 3.2) + 2,
    '--wide': heatsPerRound(series).reduce((sum, heats) => sum + 11.5 * columns(heats), 0),
  };
}

/** The table or the bracket on a big screen. It may be on a stream, so it never shows a link. */
export function TvPaddock({ session }: { readonly session: Session }): VNode {
  const room = session.room.value!;
  const series = room.series!;
  return (
    <Page title={lobbyText(`format.${series.format}`)} tools={<ConnectionBadge session={session} />}>
      <div class="tv-paddock">
        <SeriesHeading series={series} />
        <div class="card stack tv-standings" style={sizeOf(series)}>
          {series.format === 'knockout' ? <Bracket room={room} mine={[]} /> : <PointsTable room={room} mine={[]} tv />}
        </div>
        {isOver(series) ? <Champion room={room} /> : <NextHeat session={session} />}
      </div>
    </Page>
  );
}

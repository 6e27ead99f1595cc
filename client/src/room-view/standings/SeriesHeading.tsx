import { isOver, type Series } from '@hairpin/shared/series/series';
import { lobbyText } from '@hairpin/shared/text/en/room/lobby';
import { standingsText as t } from '@hairpin/shared/text/en/room/standings';
import type { VNode } from 'preact';
import { roundName } from './rounds';

function progressOf(series: Series): string {
  if (isOver(series)) return t('finalStandings');
  const { format, rounds, calendar } = series;
  if (format === 'knockout') return roundName(series, rounds.length - 1);
  return t('progress', { round: rounds.length, all: calendar.length });
}

export const SeriesHeading = ({ series }: { readonly series: Series }): VNode => (
  <h1 class="paddock-title">
    {lobbyText(`format.${series.format}`)} <span class="tag bright">{progressOf(series)}</span>
  </h1>
);

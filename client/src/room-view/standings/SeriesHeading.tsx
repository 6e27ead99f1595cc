import { isOver, type Series } from '@hairpin/shared/series/series';
import type { VNode } from 'preact';
import { capital } from '../../ui/words';
import { roundName } from './rounds';

function stageOf(series: Series): string {
  if (isOver(series)) return 'Final standings';
  const name = roundName(series, series.rounds.length - 1);
  return series.format === 'knockout' ? name : `${name} of ${series.calendar.length}`;
}

export const SeriesHeading = ({ series }: { readonly series: Series }): VNode => (
  <h1 class="paddock-title">
    {capital(series.format)} <span class="tag bright">{stageOf(series)}</span>
  </h1>
);

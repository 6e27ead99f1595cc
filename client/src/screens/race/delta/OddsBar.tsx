import type { Odds } from '@hairpin/shared/delta/state';
import type { VNode } from 'preact';

export const RESULTS = ['success', 'partial', 'fail'] as const;

export const percent = (odds: Odds, result: (typeof RESULTS)[number]): string =>
  `${Math.round((100 * odds[result]) / odds.outOf)}%`;

/** Each result takes its exact share of the bar. With nothing to roll, the bar is left empty. */
export const OddsBar = ({ odds }: { readonly odds: Odds | undefined }): VNode => (
  <span class="odds-bar" aria-hidden="true">
    {odds &&
      RESULTS.map(
        (result) => odds[result] > 0 && <i key={result} data-result={result} style={{ flexGrow: odds[result] }} />,
      )}
  </span>
);

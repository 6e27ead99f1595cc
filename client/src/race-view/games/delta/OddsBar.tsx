import { type Outcome, outcomeKey } from '@hairpin/shared/games/delta/forecast/outlook';
import type { VNode } from 'preact';

/** Each outcome takes its share of the bar. With only one, the bar is left empty. */
export const OddsBar = ({ outcomes }: { readonly outcomes: readonly Outcome[] }): VNode => (
  <span class="odds-bar" aria-hidden="true">
    {outcomes.length > 1 &&
      outcomes.map((outcome) => (
        <i key={outcomeKey(outcome)} data-grade={outcome.grade} style={{ flexGrow: 100 * outcome.chance }} />
      ))}
  </span>
);

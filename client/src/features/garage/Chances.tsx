import type { DiceRule } from '@hairpin/shared/games/delta/rules/dice';
import type { Machine } from '@hairpin/shared/games/delta/tables/cars';
import { CHANCE_IDS, chancesOf } from '@hairpin/shared/garage/effects';
import { chanceText } from '@hairpin/shared/text/en/games/chances';
import { percent } from '@hairpin/shared/text/numbers';
import type { VNode } from 'preact';

interface ChancesProps {
  readonly rule: DiceRule;
  readonly machine: Machine;
  /** The bars mark what is gained or lost against this. */
  readonly against: Machine;
}

/** A machine's odds on an empty road. */
export function Chances({ rule, machine, against }: ChancesProps): VNode {
  const [before, after] = [chancesOf(rule, against), chancesOf(rule, machine)];
  return (
    <dl class="chances">
      {CHANCE_IDS.map((id) => {
        const [was, now] = [before[id], after[id]];
        const style = { '--low': `${100 * Math.min(was, now)}%`, '--high': `${100 * Math.max(was, now)}%` };
        return (
          <div key={id} style={style} data-change={Math.sign(now - was)}>
            <dt>{chanceText(id)}</dt>
            <dd>{percent(now)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

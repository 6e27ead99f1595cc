import type { DiceRule } from '@hairpin/shared/games/delta/rules/dice';
import type { Machine } from '@hairpin/shared/games/delta/tables/cars';
import { chancesOf } from '@hairpin/shared/garage/effects';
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
  const before = chancesOf(rule, against);
  return (
    <dl class="chances">
      {Object.entries(chancesOf(rule, machine)).map(([what, now]) => {
        const was = before[what]!;
        const style = { '--low': `${100 * Math.min(was, now)}%`, '--high': `${100 * Math.max(was, now)}%` };
        return (
          <div key={what} style={style} data-change={Math.sign(now - was)}>
            <dt>{what}</dt>
            <dd>{percent(now)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

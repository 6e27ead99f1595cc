import type { Machine } from '@hairpin/shared/delta/cars';
import type { DiceRule } from '@hairpin/shared/delta/dice';
import { chancesOf } from '@hairpin/shared/garage/effects';
import type { VNode } from 'preact';

export const inPercent = (chance: number): string => `${Math.round(100 * chance)}%`;

interface ChancesProps {
  readonly rule: DiceRule;
  readonly machine: Machine;
  /** The bars mark what is gained or lost against this. */
  readonly against: Machine;
}

/** A machine's odds on the road. */
export function Chances({ rule, machine, against }: ChancesProps): VNode {
  const before = chancesOf(rule, against);
  return (
    <dl class="chances">
      {Object.entries(chancesOf(rule, machine)).map(([what, now]) => {
        const was = before[what]!;
        const style = { '--low': inPercent(Math.min(was, now)), '--high': inPercent(Math.max(was, now)) };
        return (
          <div key={what} style={style} data-change={Math.sign(now - was)}>
            <dt>{what}</dt>
            <dd>{inPercent(now)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

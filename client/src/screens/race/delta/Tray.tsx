import { diceRule, needInWords } from '@hairpin/shared/delta/dice';
import type { DeltaRace, Die as Rolled } from '@hairpin/shared/delta/state';
import type { VNode } from 'preact';
import { Roundel } from '../table/Roundel';
import { Die } from './Die';
import type { Roll } from './rolls';

/** More would hide the road. The log has them all. */
const MOST_SHOWN = 3;

/** The dice of each test, beside what they needed. */
export function Tray({ race, rolls }: { readonly race: DeltaRace; readonly rolls: readonly Roll[] }): VNode {
  const die = (kind: 'driver' | 'car', { face, need, passed }: Rolled): VNode => (
    <span class="roll-die" data-passed={passed}>
      <Die face={face} sides={diceRule(race).sides} kind={kind} />
      <span>
        <small>
          {kind === 'driver' ? 'Driver' : 'Car'} {passed ? '✓' : '✗'}
        </small>
        {face}, needed {needInWords(race, need)}
      </span>
    </span>
  );
  return (
    <>
      {rolls.slice(-MOST_SHOWN).map(({ by, what, driver, car, result }, i) => (
        <div class="roll race-panel" key={i} style={{ '--nth': i }}>
          <p>
            <Roundel of={race.entrants[by]!} /> {what} <b data-result={result}>{result}</b>
          </p>
          {driver && die('driver', driver)}
          {die('car', car)}
        </div>
      ))}
    </>
  );
}

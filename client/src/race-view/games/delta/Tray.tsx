import type { Roll, Thrown } from '@hairpin/shared/games/delta/rolls';
import { diceRule, needInWords } from '@hairpin/shared/games/delta/rules/dice';
import type { DeltaRace } from '@hairpin/shared/games/delta/state';
import type { VNode } from 'preact';
import { Roundel } from '../../../board/pictures/Roundel';
import { Die } from './Die';

/** Enough for both sides of a ram. More would hide the road, and the log has them all. */
const MOST_SHOWN = 2;

function Landed({ race, die }: { readonly race: DeltaRace; readonly die: Thrown }): VNode {
  if (die.kind === 'plain') {
    return (
      <span class="roll-die">
        <Die face={die.face} kind="plain" />
        <b>{die.picks}</b>
      </span>
    );
  }
  return (
    <span class="roll-die" data-passed={die.passed}>
      <Die face={die.face} sides={diceRule(race).sides} kind={die.kind} />
      <span>
        <b>
          {die.kind} {die.face} {die.passed ? '✓' : '✗'}
        </b>
        needed {needInWords(race, die.need)}
      </span>
    </span>
  );
}

/** The latest dice, beside what they needed. */
export function Tray({ race, rolls }: { readonly race: DeltaRace; readonly rolls: readonly Roll[] }): VNode {
  const all = rolls.map(({ by, what, dice, result }, i) => (
    <div class="roll" key={i}>
      <Roundel of={race.entrants[by]!} />
      <p>
        {what}{' '}
        <b class="roll-result" data-result={result}>
          {result}
        </b>
      </p>
      {dice.map((die, n) => (
        <Landed key={n} race={race} die={die} />
      ))}
    </div>
  ));
  return <>{all.slice(-MOST_SHOWN)}</>;
}

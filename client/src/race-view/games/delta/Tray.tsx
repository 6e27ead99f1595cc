import { needInWords } from '@hairpin/shared/commentary/words';
import type { Roll, RolledDie, RollPurpose } from '@hairpin/shared/games/delta/rolls';
import { diceRule } from '@hairpin/shared/games/delta/rules/dice';
import type { DeltaRace } from '@hairpin/shared/games/delta/state';
import { carText } from '@hairpin/shared/text/en/games/cars';
import { damageText } from '@hairpin/shared/text/en/games/damage';
import { deltaViewText as t } from '@hairpin/shared/text/en/games/delta-view';
import { moveText } from '@hairpin/shared/text/en/games/moves';
import type { VNode } from 'preact';
import { Roundel } from '../../../board/pictures/Roundel';
import { Die } from './Die';

/** Enough for both sides of a ram. More would hide the road, and the log has them all. */
const MOST_SHOWN = 2;

function purposeInWords(purpose: RollPurpose): string {
  if (purpose.kind === 'shift') return carText(`stat.${purpose.stat}`);
  return purpose.kind === 'template' ? moveText(`template.${purpose.template}`) : t(`roll.${purpose.kind}`);
}

function DieResult({ race, die }: { readonly race: DeltaRace; readonly die: RolledDie }): VNode {
  if (die.kind === 'plain') {
    return (
      <span class="roll-die">
        <Die face={die.face} kind="plain" />
        <b>{damageText(die.picks)}</b>
      </span>
    );
  }
  return (
    <span class="roll-die" data-passed={die.passed}>
      <Die face={die.face} sides={diceRule(race).sides} kind={die.kind} />
      <span>
        <b>{t(`die.${die.kind}`, { face: die.face, mark: die.passed ? '✓' : '✗' })}</b>
        {t('needed', { need: needInWords(race, die.need) })}
      </span>
    </span>
  );
}

/** The latest dice, beside what they needed. */
export function Tray({ race, rolls }: { readonly race: DeltaRace; readonly rolls: readonly Roll[] }): VNode {
  const all = rolls.map(({ by, purpose, dice, result }, i) => (
    <div class="roll" key={i}>
      <Roundel of={race.entrants[by]!} />
      <p>
        {purposeInWords(purpose)}{' '}
        <b class="roll-result" data-result={result}>
          {result && t(`result.${result}`)}
        </b>
      </p>
      {dice.map((die, n) => (
        <DieResult key={n} race={race} die={die} />
      ))}
    </div>
  ));
  return <>{all.slice(-MOST_SHOWN)}</>;
}

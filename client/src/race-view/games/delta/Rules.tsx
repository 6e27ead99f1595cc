import { diceRule } from '@hairpin/shared/games/delta/rules/dice';
import type { DeltaRace } from '@hairpin/shared/games/delta/state';
import { deltaViewText as t } from '@hairpin/shared/text/en/games/delta-view';
import type { VNode } from 'preact';

export function Rules({ race }: { readonly race: DeltaRace }): VNode {
  const { options } = race;
  return (
    <dl>
      <dt>{t('rules.turn.title')}</dt>
      <dd>{t('rules.turn')}</dd>
      <dt>{t('rules.tests.title')}</dt>
      <dd>{t('rules.tests', { roll: diceRule(race).rollLow ? 'low' : 'high' })}</dd>
      <dt>{t('rules.turning.title')}</dt>
      <dd>{t('rules.turning', { handling: options.includes('linked-handling') ? 'linked' : 'fixed' })}</dd>
      <dt>{t('rules.straight.title')}</dt>
      <dd>{t('rules.straight')}</dd>
      <dt>{t('rules.trouble.title')}</dt>
      <dd>{t('rules.trouble')}</dd>
      <dt>{t('rules.order.title')}</dt>
      <dd>{t('rules.order')}</dd>
      {options.includes('damage') && (
        <>
          <dt>{t('rules.damage.title')}</dt>
          <dd>{t('rules.damage')}</dd>
        </>
      )}
      <dt>{t('rules.keys.title')}</dt>
      <dd>{t.rich('rules.keys', { kbd: (key) => <kbd>{key}</kbd> })}</dd>
    </dl>
  );
}

import type { VectorRace } from '@hairpin/shared/games/vector/state';
import { vectorViewText as t } from '@hairpin/shared/text/en/games/vector-view';
import type { VNode } from 'preact';

export const Rules = ({ race: { options } }: { readonly race: VectorRace }): VNode => (
  <dl>
    <dt>{t('rules.moving.title')}</dt>
    <dd>{t('rules.moving')}</dd>
    <dt>{t('rules.braking.title')}</dt>
    <dd>{t('rules.braking')}</dd>
    <dt>{t('rules.crashing.title')}</dt>
    <dd>{t(options.includes('second-chance') ? 'rules.crashing.secondChance' : 'rules.crashing')}</dd>
    <dt>{t('rules.cars.title')}</dt>
    <dd>{t(options.includes('ghost-cars') ? 'rules.cars.ghosts' : 'rules.cars')}</dd>
    <dt>{t('rules.winning.title')}</dt>
    <dd>{t('rules.winning')}</dd>
    <dt>{t('rules.keys.title')}</dt>
    <dd>{t.rich('rules.keys', { kbd: (key) => <kbd>{key}</kbd> })}</dd>
  </dl>
);

import { HANDICAPS } from '@hairpin/shared/garage/handicap';
import { hostSettingsText as t } from '@hairpin/shared/text/en/room/host-settings';
import { signed } from '@hairpin/shared/text/numbers';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Fold } from '../../ui/Field';
import { Segmented } from '../../ui/Segmented';

const OPTIONS = HANDICAPS.map((value) => ({ value, label: signed(value) }));

export function Handicaps({ session }: { readonly session: Session }): VNode {
  const { seats } = session.room.value!;
  const given = seats.filter(({ handicap }) => handicap !== 0).length;
  return (
    <Fold icon="dice" title={t('handicaps')} summary={given > 0 ? t('handicapped', { n: given }) : t('noHandicaps')}>
      <p class="muted">{t('handicapHint')}</p>
      {seats.map(({ id, name, handicap }) => (
        <Segmented<(typeof HANDICAPS)[number]>
          key={id}
          label={t('handicap', { name })}
          options={OPTIONS}
          value={handicap as 0}
          onChange={(wanted) => session.act({ type: 'handicap', seat: id, handicap: wanted })}
        />
      ))}
    </Fold>
  );
}

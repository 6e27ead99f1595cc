import { CLOCKS, type Settings } from '@hairpin/shared/protocol/room';
import { lobbyText as t } from '@hairpin/shared/text/en/room/lobby';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Fold } from '../../ui/Field';
import { type Option, Segmented } from '../../ui/Segmented';
import { changeSettings } from './change-settings';

export function ClockChoice({ session }: { readonly session: Session }): VNode {
  const { settings, clock } = session.room.value!;
  const options: Option<Settings['clock']>[] = [
    { value: 'auto', label: t('auto') },
    ...CLOCKS.map((value) => ({ value, label: value ? t('seconds', { n: value }) : t('none') })),
  ];
  return (
    <Fold icon="clock" title={t('clock')} summary={clock ? t('clockTime', { n: clock }) : t('noClock')}>
      <Segmented
        label={t('clockLabel')}
        options={options}
        value={settings.clock}
        disabled={!session.isHost.value}
        onChange={(value) => changeSettings(session, { clock: value })}
      />
      <p class="muted">{t('clockHint')}</p>
    </Fold>
  );
}

import { CLOCKS, type Settings } from '@hairpin/shared/protocol/room';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Fold } from '../../ui/Field';
import { type Option, Segmented } from '../../ui/Segmented';
import { changeSettings } from './change-settings';

const OPTIONS: readonly Option<Settings['clock']>[] = [
  { value: 'auto', label: 'Auto' },
  ...CLOCKS.map((value) => ({ value, label: value ? `${value} s` : 'None' })),
];

export function ClockChoice({ session }: { readonly session: Session }): VNode {
  const { settings, clock } = session.room.value!;
  return (
    <Fold icon="clock" title="Clock" summary={clock ? `${clock} s a decision` : 'No clock'}>
      <Segmented
        label="Time for each decision"
        options={OPTIONS}
        value={settings.clock}
        disabled={!session.isHost.value}
        onChange={(value) => changeSettings(session, { clock: value })}
      />
      <p class="muted">
        When time runs out, a bot makes that one move. Auto is 30 seconds, or no clock when everyone shares a device.
        With no clock, a race can take days.
      </p>
    </Fold>
  );
}

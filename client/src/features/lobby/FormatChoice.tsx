import { FORMATS, type Format } from '@hairpin/shared/series/series';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Segmented } from '../../ui/Segmented';
import { capital } from '../../ui/words';

const OPTIONS = [
  { value: 'race' as const, label: 'One race' },
  ...FORMATS.map((value) => ({ value, label: capital(value) })),
];

interface FormatChoiceProps {
  readonly session: Session;
  readonly openSeries: (session: Session, format: Format) => Promise<unknown>;
}

export function FormatChoice({ session, openSeries }: FormatChoiceProps): VNode {
  const choose = (format: Format | 'race'): Promise<unknown> =>
    format === 'race' ? session.act({ type: 'end-series' }) : openSeries(session, format);
  return (
    <div class="formats">
      <Segmented
        label="Format"
        hideLabel
        options={OPTIONS}
        value={session.room.value!.series?.format ?? 'race'}
        disabled={!session.isHost.value}
        onChange={choose}
      />
    </div>
  );
}

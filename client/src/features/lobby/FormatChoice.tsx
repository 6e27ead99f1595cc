import { FORMATS, type Format } from '@hairpin/shared/series/series';
import { lobbyText as t } from '@hairpin/shared/text/en/room/lobby';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { Segmented } from '../../ui/Segmented';

const CHOICES = ['race', ...FORMATS] as const;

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
        label={t('format')}
        hideLabel
        options={CHOICES.map((value) => ({ value, label: t(`format.${value}`) }))}
        value={session.room.value!.series?.format ?? 'race'}
        disabled={!session.isHost.value}
        onChange={choose}
      />
    </div>
  );
}

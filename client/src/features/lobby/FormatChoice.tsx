import { FORMATS, type Format } from '@hairpin/shared/series/series';
import type { VNode } from 'preact';
import { OFFLINE } from '../../net/api-client';
import type { Session } from '../../net/session';
import { lazy } from '../../ui/lazy';
import { Segmented } from '../../ui/Segmented';
import { toast } from '../../ui/Toast';
import { capital } from '../../ui/words';

// Most rooms never run a series, so none of it is in the lobby's download.
const setup = (): Promise<typeof import('../series/Setup')> => import('../series/Setup');
const nothing = (): null => null;

export const SeriesPlan = lazy(async () => (await setup()).SeriesPlan);
export const Draw = lazy(async () => (await setup()).Draw, nothing);
export const FillField = lazy(async () => (await setup()).FillField, nothing);

const OPTIONS = [
  { value: 'race' as const, label: 'One race' },
  ...FORMATS.map((value) => ({ value, label: capital(value) })),
];

export function FormatChoice({ session }: { readonly session: Session }): VNode {
  const choose = (format: Format | 'race'): Promise<unknown> =>
    format === 'race'
      ? session.act({ type: 'end-series' })
      : setup().then(
          ({ openSeries }) => openSeries(session, format),
          () => toast(OFFLINE.reason, 'error'),
        );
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

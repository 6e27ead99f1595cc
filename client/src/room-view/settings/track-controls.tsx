import { MAX_LAPS } from '@hairpin/shared/protocol/room';
import { lobbyText as t } from '@hairpin/shared/text/en/room/lobby';
import { termText } from '@hairpin/shared/text/en/terms';
import type { TrackCard } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { lazy } from '../../ui/lazy';

export const TrackPicker = lazy(
  async () => (await import('../../tracks/TrackPicker')).TrackPicker,
  () => null,
);

/** "3 laps", or "A sprint" on a track that is not a circuit. */
export const raceLength = ({ circuit }: TrackCard, laps: number): string =>
  circuit ? termText('laps', { laps }) : termText('sprint');

interface LapsProps {
  readonly track: TrackCard;
  readonly laps: number;
  /** Absent for someone who may only look. */
  readonly onChange: ((laps: number) => void) | undefined;
}

export function Laps({ track, laps, onChange }: LapsProps): VNode {
  if (!track.circuit || !onChange) return <b>{raceLength(track, laps)}</b>;
  const by = (more: number) => () => onChange(laps + more);
  return (
    <div class="laps">
      <Button icon="minus" label={t('fewerLaps')} disabled={laps <= 1} onClick={by(-1)} />
      <output aria-label={t('laps')}>{termText('laps', { laps })}</output>
      <Button icon="plus" label={t('moreLaps')} disabled={laps >= MAX_LAPS} onClick={by(1)} />
    </div>
  );
}

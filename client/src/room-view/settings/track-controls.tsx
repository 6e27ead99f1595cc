import { MAX_LAPS } from '@hairpin/shared/protocol/room';
import type { TrackCard } from '@hairpin/shared/track/track';
import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { lazy } from '../../ui/lazy';
import { counted, lapsInWords } from '../../ui/words';

export const TrackPicker = lazy(
  async () => (await import('../../tracks/TrackPicker')).TrackPicker,
  () => null,
);

interface LapsProps {
  readonly track: TrackCard;
  readonly laps: number;
  /** Absent for someone who may only look. */
  readonly onChange: ((laps: number) => void) | undefined;
}

export function Laps({ track, laps, onChange }: LapsProps): VNode {
  if (!track.circuit || !onChange) return <b>{lapsInWords(track, laps)}</b>;
  const by = (more: number) => () => onChange(laps + more);
  return (
    <div class="laps">
      <Button icon="minus" label="Fewer laps" disabled={laps <= 1} onClick={by(-1)} />
      <output aria-label="Laps">{counted(laps, 'lap')}</output>
      <Button icon="plus" label="More laps" disabled={laps >= MAX_LAPS} onClick={by(1)} />
    </div>
  );
}

import { liveRaceText as t } from '@hairpin/shared/text/en/race/live-race';
import type { VNode } from 'preact';
import { Button } from '../../ui/Button';
import { useHotkeys } from '../../ui/hooks/useHotkeys';

interface RewindProps {
  readonly steps: number;
  /** The step on show, unless the view is live. */
  readonly past: number | undefined;
  readonly ended: boolean;
  readonly onChange: (past: number | undefined) => void;
}

/** Steps back through the race while it goes on. */
export function Rewind({ steps, past, ended, onChange }: RewindProps): VNode {
  const at = past ?? steps;
  const show = (step: number): void => onChange(step < steps || ended ? step : undefined);
  const back = at > 1 ? () => show(at - 1) : undefined;
  const forward = at < steps ? () => show(at + 1) : undefined;
  useHotkeys({ ArrowLeft: back, ArrowRight: forward });
  return (
    <>
      <Button icon="back" label={t('rewind.back')} disabled={!back} onClick={back} />
      <input
        class="race-rewind"
        type="range"
        aria-label={t('rewind.slider')}
        min={1}
        max={steps}
        value={at}
        onInput={({ currentTarget }) => show(currentTarget.valueAsNumber)}
      />
      <Button icon="forward" label={t('rewind.forward')} disabled={!forward} onClick={forward} />
      {past !== undefined && (
        <Button
          kind="primary"
          label={ended ? t('rewind.results.label') : t('rewind.live.label')}
          onClick={() => onChange(undefined)}
        >
          {ended ? t('rewind.results') : t('rewind.live')}
        </Button>
      )}
    </>
  );
}

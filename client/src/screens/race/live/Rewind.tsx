import type { VNode } from 'preact';
import { Button } from '../../../ui/Button';
import { useHotkeys } from '../table/useHotkeys';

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
  const back = at > 1 ? () => onChange(at - 1) : undefined;
  const forward = at < steps ? () => onChange(at + 1 < steps || ended ? at + 1 : undefined) : undefined;
  useHotkeys({ ArrowLeft: back, ArrowRight: forward });
  return (
    <>
      <Button icon="back" label="Step back" disabled={!back} onClick={back} />
      <Button icon="forward" label="Step forward" disabled={!forward} onClick={forward} />
      {past !== undefined && (
        <Button kind="primary" icon="last" onClick={() => onChange(undefined)}>
          {ended ? 'Back to the results' : 'Return to live'}
        </Button>
      )}
    </>
  );
}

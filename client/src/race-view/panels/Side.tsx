import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../ui/Button';
import { useHotkeys } from '../../ui/useHotkeys';
import { Log } from './Log';
import { Standings, type StandingsProps } from './Standings';
import type { Sentence } from './story';
import './side.css';

interface SideProps extends StandingsProps {
  readonly story: readonly Sentence[];
  /** The first sentence in the log. */
  readonly from: number;
  /** Whether the sheet is up. A wide screen always shows the side. */
  readonly open: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function Side({ story, from, open, onClose, children, ...standings }: SideProps): VNode {
  useHotkeys({ Escape: open ? onClose : undefined });
  return (
    <section class="race-side race-panel" aria-label="Standings and log" data-open={open || undefined}>
      <Button icon="down" class="race-side-close" onClick={onClose}>
        Back to the race
      </Button>
      <Standings {...standings} />
      <Log race={standings.race} story={story} from={from} />
      {children && <div class="race-side-extra">{children}</div>}
    </section>
  );
}

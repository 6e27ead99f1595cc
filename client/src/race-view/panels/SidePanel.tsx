import { raceViewText as t } from '@hairpin/shared/text/en/race/race-view';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../ui/Button';
import { useHotkeys } from '../../ui/hooks/useHotkeys';
import { LogPanel } from './LogPanel';
import type { LogEntry } from './log-entries';
import { Standings, type StandingsProps } from './Standings';
import './side-panel.css';

interface SidePanelProps extends StandingsProps {
  readonly entries: readonly LogEntry[];
  /** The index of the first entry to show. */
  readonly from: number;
  /** Whether it is pulled up, on a narrow screen. A wide screen always shows it. */
  readonly open: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function SidePanel({ entries, from, open, onClose, children, ...standings }: SidePanelProps): VNode {
  useHotkeys({ Escape: open ? onClose : undefined });
  return (
    <section class="race-side race-panel" aria-label={t('side.label')} data-open={open || undefined}>
      <Button icon="down" class="race-side-close" onClick={onClose}>
        {t('side.close')}
      </Button>
      <Standings {...standings} />
      <LogPanel race={standings.race} entries={entries} from={from} />
      {children && <div class="race-side-extra">{children}</div>}
    </section>
  );
}

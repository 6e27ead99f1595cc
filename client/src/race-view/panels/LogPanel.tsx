import type { Race } from '@hairpin/shared/games/types';
import { raceViewText as t } from '@hairpin/shared/text/en/race/race-view';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { paintStyle } from '../../board/pictures/Roundel';
import type { LogEntry } from './log-entries';

/** Pixels from the end within which the reader counts as keeping up. */
const NEAR_END = 40;

interface LogPanelProps {
  readonly race: Race;
  readonly entries: readonly LogEntry[];
  /** Earlier entries are left out. */
  readonly from: number;
}

export function LogPanel({ race, entries, from }: LogPanelProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  // Preact skips a node that it has seen before, so a long log costs little to add to.
  const items = useMemo(() => new WeakMap<LogEntry, VNode>(), []);

  const follow = (): void => {
    if (following.current) list.current!.scrollTop = list.current!.scrollHeight;
  };
  useLayoutEffect(follow, [entries.length]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    observer.observe(list.current!);
    return () => observer.disconnect();
  }, []);

  function item(entry: LogEntry, index: number): VNode {
    const { text, about, car } = entry;
    const node = items.get(entry) ?? (
      <li key={index} data-about={about} style={car === undefined ? undefined : paintStyle(race.entrants[car]!)}>
        {text}
      </li>
    );
    items.set(entry, node);
    return node;
  }

  return (
    <div
      class="race-log"
      role="log"
      aria-label={t('log')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      ref={list}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
      }}
    >
      {useMemo(
        () => (
          <ol>{entries.slice(from).map((entry, i) => item(entry, from + i))}</ol>
        ),
        [entries],
      )}
    </div>
  );
}

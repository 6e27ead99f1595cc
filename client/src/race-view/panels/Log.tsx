import type { Race } from '@hairpin/shared/games/types';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { paintOf } from '../../board/pictures/Roundel';
import type { Sentence } from './story';

/** Pixels from the end within which the reader counts as keeping up. */
const NEAR_END = 40;

interface LogProps {
  readonly race: Race;
  readonly story: readonly Sentence[];
  /** Earlier sentences are left out. */
  readonly from: number;
}

export function Log({ race, story, from }: LogProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  // Preact skips a node that it has seen before, so a long log costs little to add to.
  const items = useMemo(() => new WeakMap<Sentence, VNode>(), []);

  const follow = (): void => {
    if (following.current) list.current!.scrollTop = list.current!.scrollHeight;
  };
  useLayoutEffect(follow, [story.length]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    observer.observe(list.current!);
    return () => observer.disconnect();
  }, []);

  function item(sentence: Sentence, index: number): VNode {
    const { text, about, car } = sentence;
    const node = items.get(sentence) ?? (
      <li key={index} data-about={about} style={car === undefined ? undefined : paintOf(race.entrants[car]!)}>
        {text}
      </li>
    );
    items.set(sentence, node);
    return node;
  }

  return (
    <div
      class="race-log"
      role="log"
      aria-label="Race log"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      ref={list}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
      }}
    >
      {useMemo(
        () => (
          <ol>{story.slice(from).map((sentence, i) => item(sentence, from + i))}</ol>
        ),
        [story],
      )}
    </div>
  );
}

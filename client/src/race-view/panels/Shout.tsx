import { ordinal } from '@hairpin/shared/commentary/race-log';
import type { Entrant } from '@hairpin/shared/engine/setup';
import type { Race, RaceEvent } from '@hairpin/shared/games/types';
import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { paintOf } from '../../board/pictures/Roundel';

const SHOWN_MS = 1800;

export interface News {
  readonly of: Entrant;
  readonly text: string;
}

/** The few events that everyone should notice, wherever their camera is. */
export function newsOf(event: RaceEvent, { entrants, placed }: Race): News | undefined {
  const told = (car: number, what: string): News => ({ of: entrants[car]!, text: `${entrants[car]!.name} ${what}` });
  switch (event.type) {
    case 'placed':
      return told(event.car, placed.length === 0 ? 'wins!' : `is ${ordinal(placed.length + 1)}`);
    case 'crashed':
      return told(event.car, 'crashes!');
    case 'wrecked':
      return told(event.car, 'is wrecked!');
    case 'damaged':
      return event.cause === 'flip' ? told(event.car, 'flips!') : undefined;
    default:
      return undefined;
  }
}

/** News across the board, for a moment. The log has it too. */
export function Shout({ news: { value: news } }: { readonly news: ReadonlySignal<News | undefined> }): VNode | null {
  const [stale, setStale] = useState(news);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setStale(news), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);
  if (!news || news === stale) return null;
  return (
    <p class="race-shout" key={news.text} style={paintOf(news.of)} aria-hidden="true">
      {news.text}
    </p>
  );
}

import { ordinal } from '@hairpin/shared/commentary/race-log';
import type { Entrant } from '@hairpin/shared/engine/setup';
import type { Race, RaceEvent } from '@hairpin/shared/games/types';
import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { paintOf } from '../../board/pictures/Roundel';

const SHOWN_MS = 1800;

export interface Announcement {
  readonly of: Entrant;
  readonly text: string;
}

/** The few events that everyone should notice, wherever their camera is. */
export function announcementOf(event: RaceEvent, { entrants, placed }: Race): Announcement | undefined {
  const told = (car: number, what: string): Announcement => ({
    of: entrants[car]!,
    text: `${entrants[car]!.name} ${what}`,
  });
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
export function Banner({
  announcement: { value: announcement },
}: {
  readonly announcement: ReadonlySignal<Announcement | undefined>;
}): VNode | null {
  const [stale, setStale] = useState(announcement);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setStale(announcement), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [announcement]);
  if (!announcement || announcement === stale) return null;
  return (
    <p class="race-banner" key={announcement.text} style={paintOf(announcement.of)} aria-hidden="true">
      {announcement.text}
    </p>
  );
}

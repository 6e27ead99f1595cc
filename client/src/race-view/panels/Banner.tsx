import type { Entrant } from '@hairpin/shared/engine/setup';
import type { Race, RaceEvent } from '@hairpin/shared/games/types';
import { raceViewText as t } from '@hairpin/shared/text/en/race/race-view';
import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { paintStyle } from '../../board/pictures/Roundel';

const SHOWN_MS = 1800;

export interface Announcement {
  readonly entrant: Entrant;
  readonly text: string;
}

/** The few events that everyone should notice, wherever their camera is. */
export function announcementOf(event: RaceEvent, { entrants, placed }: Race): Announcement | undefined {
  if (!('car' in event)) return undefined;
  const entrant = entrants[event.car]!;
  const { name } = entrant;
  const announce = (text: string): Announcement => ({ entrant, text });
  switch (event.type) {
    case 'placed':
      return announce(
        placed.length === 0 ? t('status.wins', { name }) : t('banner.placed', { name, place: placed.length + 1 }),
      );
    case 'crashed':
      return announce(t('banner.crashed', { name }));
    case 'wrecked':
      return announce(t('banner.wrecked', { name }));
    case 'damaged':
      return event.cause === 'flip' ? announce(t('banner.flipped', { name })) : undefined;
    default:
      return undefined;
  }
}

/** Shows an announcement for a moment. Screen readers get the same news from the log. */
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
    <p class="race-banner" key={announcement.text} style={paintStyle(announcement.entrant)} aria-hidden="true">
      {announcement.text}
    </p>
  );
}

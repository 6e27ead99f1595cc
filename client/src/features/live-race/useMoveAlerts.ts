import type { Race } from '@hairpin/shared/games/types';
import { useLayoutEffect } from 'preact/hooks';
import { stored } from '../../browser/stored';
import { play } from '../../sound/play';
import icon from '../../ui/icon.svg';

export const wantsNotifications = stored('notify', true);

/** Absent on plain http, and in some phones' browsers. */
export const canNotify = (): boolean => 'Notification' in globalThis && isSecureContext;

function notify(title: string, body: string): Notification | undefined {
  if (!canNotify() || Notification.permission !== 'granted' || !wantsNotifications.peek()) return undefined;
  try {
    const notification = new Notification(title, { body, tag: 'hairpin-move', icon });
    notification.onclick = () => focus();
    return notification;
  } catch {
    // Android lets only a service worker notify. The title and the sound still call.
    return undefined;
  }
}

/** Keeps the tab's title, and calls a player who is looking at something else back for their move. */
export function useMoveAlerts(race: Race, asked: number | undefined, shared: boolean): void {
  const { name } = race.track;
  const call = asked === undefined ? undefined : shared ? `${race.entrants[asked]!.name}’s move` : 'Your move';
  useLayoutEffect(() => {
    const retitle = (): void => {
      document.title = `${call && document.hidden ? `● ${call}!` : name} · Hairpin`;
    };
    retitle();
    const elsewhere = call && (document.hidden || !document.hasFocus());
    if (elsewhere) play('yourMove');
    const notification = call && document.hidden ? notify(call, `Hairpin: ${name}`) : undefined;
    document.addEventListener('visibilitychange', retitle);
    return () => {
      document.removeEventListener('visibilitychange', retitle);
      notification?.close();
    };
  }, [call, name]);
}

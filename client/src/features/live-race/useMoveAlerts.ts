import type { Race } from '@hairpin/shared/games/types';
import { liveRaceText as t } from '@hairpin/shared/text/en/race/live-race';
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
    // Android lets only a service worker notify. The title and the sound still work.
    return undefined;
  }
}

/** Sets the tab's title, and tells a player who is looking elsewhere that it is their move. */
export function useMoveAlerts(race: Race, asked: number | undefined, shared: boolean): void {
  const track = race.track.name;
  const toMove = asked !== undefined;
  // On a shared screen "your move" does not say whose it is.
  const name = toMove && shared ? race.entrants[asked]!.name : undefined;
  useLayoutEffect(() => {
    const alertTitle = name === undefined ? t('title.yourMove') : t('title.namedMove', { name });
    const heading = name === undefined ? t('notification.yourMove') : t('notification.namedMove', { name });
    const retitle = (): void => {
      document.title = toMove && document.hidden ? alertTitle : t('title', { track });
    };
    retitle();
    if (toMove && (document.hidden || !document.hasFocus())) play('yourMove');
    const notification = toMove && document.hidden ? notify(heading, t('notification.body', { track })) : undefined;
    document.addEventListener('visibilitychange', retitle);
    return () => {
      document.removeEventListener('visibilitychange', retitle);
      notification?.close();
    };
  }, [toMove, name, track]);
}

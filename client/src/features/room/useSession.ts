import { useSignalEffect } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { showAddress } from '../../browser/router';
import { browserEnvironment } from '../../net/browser-environment';
import { forgetRoom, rememberRoom } from '../../net/identity';
import { Session } from '../../net/session';
import { toast } from '../../ui/Toast';

/** The first part of a room's address: `r` to play, `w` to watch, `tv` for a big screen. */
export type LinkKind = 'r' | 'w' | 'tv';

const passInAddress = (): string | undefined => new URLSearchParams(location.hash.slice(1)).get('pass') ?? undefined;

/** Stays in a room for as long as the page shows it, and keeps the address bar and "my rooms" on its current link. */
export function useSession(linkKind: LinkKind, link: string): Session {
  const session = useMemo(() => new Session({ link, pass: passInAddress() }, browserEnvironment), []);

  // Before the first paint, so that the join does not wait for it.
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const wake = (): void => {
      if (!document.hidden) session.wake();
    };
    for (const event of ['visibilitychange', 'resume'])
      document.addEventListener(event, wake, { signal: leaving.signal });
    addEventListener('online', () => session.wake(), { signal: leaving.signal });
    session.open();
    return () => {
      leaving.abort();
      session.close();
    };
  }, []);

  useSignalEffect(() => {
    const you = session.you.value;
    if (!you) return;
    const { credentials } = session;
    const playLink = linkKind === 'r' ? you.playLink : undefined;
    const current = playLink ?? you.watchLink;
    const kind = playLink ? 'r' : 'w';
    if (credentials.link !== current) forgetRoom(credentials.link);
    credentials.link = current;
    showAddress(`${linkKind === 'tv' ? 'tv' : kind}/${current}`);
    // Someone who may play is listed once, under the link that lets them.
    if (you.playLink) rememberRoom('r', you.playLink);
    else if (linkKind !== 'tv') rememberRoom('w', you.watchLink);
  });

  useSignalEffect(() => {
    const notice = session.notice.value;
    if (notice) toast(notice.text, notice.kind);
  });

  return session;
}

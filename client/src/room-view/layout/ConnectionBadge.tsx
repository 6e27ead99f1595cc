import './room.css';
import { lobbyText as t } from '@hairpin/shared/text/en/room/lobby';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';

/** A green light while all is well, and a warning in words when it is not. */
export function ConnectionBadge({ session }: { readonly session: Session }): VNode {
  const state = session.connection.value;
  return (
    <span class="connection" data-state={state} role="status" aria-label={t('connection')} title={t(state)}>
      <span class={state === 'online' ? 'visually-hidden' : undefined}>{t(state)}</span>
    </span>
  );
}

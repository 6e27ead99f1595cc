import './room.css';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';

const WORDS = { connecting: 'Connecting…', online: 'Connected', reconnecting: 'Reconnecting…', closed: 'Disconnected' };

/** A green light while all is well, and a warning in words when it is not. */
export function ConnectionBadge({ session }: { readonly session: Session }): VNode {
  const state = session.connection.value;
  return (
    <span class="connection" data-state={state} role="status" aria-label="Connection" title={WORDS[state]}>
      <span class={state === 'online' ? 'visually-hidden' : undefined}>{WORDS[state]}</span>
    </span>
  );
}

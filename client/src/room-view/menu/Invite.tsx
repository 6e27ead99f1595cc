import type { TunnelState } from '@hairpin/shared/protocol/site';
import type { ComponentChildren, VNode } from 'preact';
import type { SharedAddress } from '../../net/address';
import type { Session } from '../../net/session';
import { addressChanged, chosenAdapter, useSharedAddress } from '../../net/site';
import { Fold } from '../../ui/Field';
import { Icon } from '../../ui/Icon';
import { LinkBox } from '../../ui/LinkBox';

const REACH = { network: 'on this network', computer: 'on this computer' };

const TUNNEL: Readonly<Record<Exclude<TunnelState, 'up'>, string>> = {
  opening: 'A new tunnel for friends elsewhere is opening.',
  down: 'The tunnel for friends elsewhere has lost its connection, and is reconnecting.',
  closed: 'The tunnel for friends elsewhere has closed. Starting Hairpin again opens a new one.',
};

const Note = ({ children }: { readonly children: ComponentChildren }): VNode => (
  <p class="reach muted">
    <Icon name="info" />
    <span>{children}</span>
  </p>
);

/** Who can open the links, and why not everyone. */
function Reach({ address, host }: { readonly address: SharedAddress; readonly host: boolean }): VNode | null {
  const { reach, tunnel } = address;
  const limit = reach !== 'anyone' && `This link works only ${REACH[reach]}.`;
  if (tunnel && tunnel !== 'up') {
    return (
      <Note>
        <strong>{TUNNEL[tunnel]}</strong> {limit}
      </Note>
    );
  }
  if (!limit) return addressChanged.value ? <Note>The address has changed. Send friends this new link.</Note> : null;
  return (
    <Note>
      {limit}
      {host && !tunnel && (
        <>
          {' '}
          For friends elsewhere, start Hairpin with <code>npm run share</code>.
        </>
      )}
    </Note>
  );
}

function AdapterChoice({ address: { root, adapters } }: { readonly address: SharedAddress }): VNode {
  return (
    <label class="field">
      <span class="field-label">Network that friends are on</span>
      <select
        class="input"
        value={new URL(root).hostname}
        onChange={({ currentTarget }) => {
          chosenAdapter.value = adapters[currentTarget.selectedIndex];
        }}
      >
        {adapters.map(({ name, address }) => (
          <option key={address} value={address}>
            {address} ({name})
          </option>
        ))}
      </select>
    </label>
  );
}

/** The links that bring people in. A watcher can pass on only the link to watch. */
export function Invite({ session }: { readonly session: Session }): VNode {
  const address = useSharedAddress();
  if (!address) return <div class="invite" />;
  // A page that came through the tunnel cannot be told that it has gone, and it goes with the server.
  if (address.tunnel && session.connection.value !== 'online') {
    return (
      <div class="invite">
        <Note>
          There is no link while the server cannot be reached. If its tunnel has closed, the address will change.
        </Note>
      </div>
    );
  }
  const { playLink, watchLink } = session.you.value!;
  const { root } = address;
  const watching = session.room.value!.settings.spectators;
  const watch = `${root}w/${watchLink}`;
  return (
    <div class="invite">
      <LinkBox main label={playLink ? 'Invite link' : 'Watch link'} url={playLink ? `${root}r/${playLink}` : watch} />
      <div aria-live="polite">
        <Reach address={address} host={session.isHost.value} />
      </div>
      {address.adapters.length > 1 && <AdapterChoice address={address} />}
      <Fold icon="eye" title="Links for spectators" summary={watching ? undefined : 'Spectators are off'}>
        {playLink && <LinkBox label="Watch link" url={watch} hint="It can never take a seat." />}
        <LinkBox label="TV link" url={`${root}tv/${watchLink}`} hint="A clean view for a big screen or a stream." />
      </Fold>
    </div>
  );
}

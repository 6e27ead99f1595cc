import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { useSharedAddress } from '../../net/site';
import { Fold } from '../../ui/Field';
import { Icon } from '../../ui/Icon';
import { LinkBox } from './LinkBox';

const REACH = { network: 'on this network', computer: 'on this computer' };

/** The links that bring people in. A watcher can pass on only the link to watch. */
export function Invite({ session }: { readonly session: Session }): VNode {
  const address = useSharedAddress();
  if (!address) return <div class="invite" />;
  const { playLink, watchLink } = session.you.value!;
  const { root, reach } = address;
  const watching = session.room.value!.settings.spectators;
  const watch = `${root}w/${watchLink}`;
  return (
    <div class="invite">
      <LinkBox main label={playLink ? 'Invite link' : 'Watch link'} url={playLink ? `${root}r/${playLink}` : watch} />
      {reach !== 'anyone' && (
        <p class="reach muted">
          <Icon name="info" />
          <span>
            This link works only {REACH[reach]}.
            {session.isHost.value && (
              <>
                {' '}
                For friends elsewhere, start Hairpin with <code>npm start -- --share</code>.
              </>
            )}
          </span>
        </p>
      )}
      <Fold icon="eye" title="Links for spectators" summary={watching ? undefined : 'Spectators are off'}>
        {playLink && <LinkBox label="Watch link" url={watch} hint="It can never take a seat." />}
        <LinkBox label="TV link" url={`${root}tv/${watchLink}`} hint="A clean view for a big screen or a stream." />
      </Fold>
    </div>
  );
}

import { lobbyText as t } from '@hairpin/shared/text/en/room/lobby';
import type { ComponentChildren, VNode } from 'preact';
import type { SharedAddress } from '../../net/address';
import type { Session } from '../../net/session';
import { addressChanged, chosenAdapter, useSharedAddress } from '../../net/site';
import { Fold } from '../../ui/Field';
import { Icon } from '../../ui/Icon';
import { LinkBox } from '../../ui/LinkBox';

const Note = ({ children }: { readonly children: ComponentChildren }): VNode => (
  <p class="invite-note muted">
    <Icon name="info" />
    <span>{children}</span>
  </p>
);

/** Who can open the links, and why not everyone. */
function LinkLimits({ address, host }: { readonly address: SharedAddress; readonly host: boolean }): VNode | null {
  const { reach, tunnel } = address;
  const limit = reach !== 'anyone' && t(`only.${reach}`);
  if (tunnel && tunnel !== 'up') {
    return (
      <Note>
        <strong>{t(`tunnel.${tunnel}`)}</strong> {limit}
      </Note>
    );
  }
  if (!limit) return addressChanged.value ? <Note>{t('moved')}</Note> : null;
  return (
    <Note>
      {limit}
      {host && !tunnel && <> {t.rich('share', { code: (inside) => <code>{inside}</code> })}</>}
    </Note>
  );
}

function AdapterChoice({ address: { root, adapters } }: { readonly address: SharedAddress }): VNode {
  return (
    <label class="field">
      <span class="field-label">{t('adapter')}</span>
      <select
        class="input"
        value={new URL(root).hostname}
        onChange={({ currentTarget }) => {
          chosenAdapter.value = adapters[currentTarget.selectedIndex];
        }}
      >
        {adapters.map(({ name, address }) => (
          <option key={address} value={address}>
            {t('adapterName', { address, name })}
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
  // The tunnel closes with the server, and a page that came through it cannot be told so.
  if (address.tunnel && session.connection.value !== 'online') {
    return (
      <div class="invite">
        <Note>{t('noLink')}</Note>
      </div>
    );
  }
  const { playLink, watchLink } = session.you.value!;
  const { root } = address;
  const watching = session.room.value!.settings.spectators;
  const watch = `${root}w/${watchLink}`;
  return (
    <div class="invite">
      <LinkBox
        main
        label={playLink ? t('inviteLink') : t('watchLink')}
        url={playLink ? `${root}r/${playLink}` : watch}
      />
      <div aria-live="polite">
        <LinkLimits address={address} host={session.isHost.value} />
      </div>
      {address.adapters.length > 1 && <AdapterChoice address={address} />}
      <Fold icon="eye" title={t('otherLinks')} summary={watching ? undefined : t('watchOff')}>
        {playLink && <LinkBox label={t('watchLink')} url={watch} hint={t('watchHint')} />}
        <LinkBox label={t('tvLink')} url={`${root}tv/${watchLink}`} hint={t('tvHint')} />
      </Fold>
    </div>
  );
}

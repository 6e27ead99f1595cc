import type { VNode } from 'preact';
import { useSharedAddress } from '../../../net/site';
import { Dialog } from '../../../ui/Dialog';
import { Loading } from '../../../ui/EmptyState';
import { LinkBox } from '../../../ui/LinkBox';

const WHO = {
  anyone: 'Anyone with the link',
  network: 'Anyone on your network with the link',
  computer: 'The link works only on this computer, where you',
};

export function ShareDialog({ id, onClose }: { readonly id: string; readonly onClose: () => void }): VNode {
  const address = useSharedAddress();
  return (
    <Dialog title="Share this track" onClose={onClose}>
      {address ? (
        <LinkBox
          main
          label="Track link"
          url={`${address.root}t/${id}`}
          hint={`${WHO[address.reach]} can race it, print it or edit a copy. Later changes make a new link.`}
        />
      ) : (
        <Loading />
      )}
    </Dialog>
  );
}

import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import type { VNode } from 'preact';
import { useSharedAddress } from '../../../net/site';
import { Dialog } from '../../../ui/Dialog';
import { Loading } from '../../../ui/EmptyState';
import { LinkBox } from '../../../ui/LinkBox';

export function ShareDialog({ id, onClose }: { readonly id: string; readonly onClose: () => void }): VNode {
  const address = useSharedAddress();
  return (
    <Dialog title={t('share.title')} onClose={onClose}>
      {address ? (
        <LinkBox main label={t('share.link')} url={`${address.root}t/${id}`} hint={t(`share.${address.reach}`)} />
      ) : (
        <Loading />
      )}
    </Dialog>
  );
}

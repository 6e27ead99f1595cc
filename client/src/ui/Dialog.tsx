import { uiText as t } from '@hairpin/shared/text/en/ui';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './Button';
import { classes } from './classes';
import { useBriefLock } from './hooks/useBriefLock';
import type { IconName } from './Icon';

export interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** A `sheet` stands at the side. On a phone every shape rises from the bottom. */
  readonly shape?: 'wide' | 'sheet';
  readonly children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, shape, children }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    // Closing before removal hands the focus back to whatever opened it.
    return () => dialog.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape is its key
    <dialog
      ref={element}
      class={classes('dialog', shape)}
      aria-labelledby={heading}
      onCancel={(event) => event.target === element.current && onClose()}
      // The second half of the double click that opened it would land on the backdrop.
      onClick={(event) => event.target === element.current && event.detail < 2 && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Button kind="quiet" icon="close" label={t('close')} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}

export const Sheet = (props: Omit<DialogProps, 'shape'>): VNode => <Dialog {...props} shape="sheet" />;

interface ConfirmProps {
  /** The words on the button that confirms it. */
  readonly action: string;
  /** What will happen. */
  readonly warning: string;
  readonly onConfirm: () => void;
}

export function ConfirmDialog({
  action,
  warning,
  onConfirm,
  onClose,
}: ConfirmProps & Pick<DialogProps, 'onClose'>): VNode {
  const [unread] = useBriefLock(true);
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={t('sure')} onClose={onClose}>
      <p>{warning}</p>
      <div class="row">
        <Button kind="primary" disabled={unread} onClick={confirm}>
          {action}
        </Button>
        <Button onClick={onClose}>{t('cancel')}</Button>
      </div>
    </Dialog>
  );
}

/** A button for something that cannot be undone. */
export function ConfirmButton({ icon, ...question }: ConfirmProps & { readonly icon?: IconName }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="danger" icon={icon} onClick={() => setAsking(true)}>
        {question.action}
      </Button>
      {asking && <ConfirmDialog {...question} onClose={() => setAsking(false)} />}
    </>
  );
}

import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './Button';
import { classes } from './classes';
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
      onClick={(event) => event.target === element.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Button kind="quiet" icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}

export const Sheet = (props: Omit<DialogProps, 'shape'>): VNode => <Dialog {...props} shape="sheet" />;

interface ConfirmProps {
  /** The words on the button, and on the one that confirms it. */
  readonly action: string;
  /** What will happen. */
  readonly warning: string;
  readonly icon?: IconName;
  readonly onConfirm: () => void;
}

/** A button for something that cannot be undone. */
export function ConfirmButton({ action, warning, icon, onConfirm }: ConfirmProps): VNode {
  const [asking, setAsking] = useState(false);
  const confirm = (): void => {
    setAsking(false);
    onConfirm();
  };
  return (
    <>
      <Button kind="danger" icon={icon} onClick={() => setAsking(true)}>
        {action}
      </Button>
      {asking && (
        <Dialog title="Are you sure?" onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <div class="row">
            <Button kind="primary" onClick={confirm}>
              {action}
            </Button>
            <Button onClick={() => setAsking(false)}>Cancel</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

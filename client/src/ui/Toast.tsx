import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from './classes';
import { Icon } from './Icon';

interface Toast {
  readonly text: string;
  readonly kind: 'info' | 'error';
}

const MOST = 3;
const shown = signal<readonly Toast[]>([]);

/** Says something briefly, over whatever is on the page. */
export function toast(text: string, kind: Toast['kind'] = 'info'): void {
  const added = { text, kind };
  shown.value = [...shown.peek().filter((other) => other.text !== text), added].slice(-MOST);
  const readingTime = 2000 + 50 * text.length;
  setTimeout(() => {
    shown.value = shown.value.filter((other) => other !== added);
  }, readingTime);
}

export function Toasts(): VNode {
  const element = useRef<HTMLDivElement>(null);
  const toasts = shown.value;
  useLayoutEffect(() => {
    // Only a popover opened after a modal dialog is drawn above it.
    element.current?.togglePopover?.(false);
    if (toasts.length > 0 && document.querySelector('dialog[open]')) element.current?.togglePopover?.(true);
  }, [toasts]);
  return (
    <div ref={element} class="toasts" role="status" popover="manual">
      {toasts.map(({ text, kind }) => (
        <p key={text} class={classes('toast', kind)}>
          <Icon name={kind === 'error' ? 'warning' : 'info'} />
          {text}
        </p>
      ))}
    </div>
  );
}

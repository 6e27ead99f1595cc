import { uiText as t } from '@hairpin/shared/text/en/ui';
import { toast } from './Toast';

/** The clipboard API does not exist on plain http, where only copying a selection works. */
function copySelection(text: string): boolean {
  const focused = document.activeElement;
  const box = Object.assign(document.createElement('textarea'), { value: text, className: 'visually-hidden' });
  // Outside an open dialog nothing can be selected.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(box);
  box.focus({ preventScroll: true });
  box.select();
  const copied = document.execCommand('copy');
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Copies text, and says whether that worked. Call it from a click. */
export async function copy(text: string, done = t('copied')): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copySelection(text)) return toast(t('notCopied'), 'error');
  }
  toast(done);
}

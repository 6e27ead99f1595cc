import './styles/drop.css';
import { uiText as t } from '@hairpin/shared/text/en/ui';
import { signal } from '@preact/signals';
import { navigate, visit } from '../browser/router';
import { toast } from './Toast';

/** A file that was dropped on the page, until the editor takes it. */
export const dropped = signal<File>();
/** Likewise for a replay and its page. */
export const droppedReplay = signal<File>();

/** Only these pages open a dropped track. On any other, a drop by mistake would take someone out of a race. */
const takesTracks = (): boolean => /^(|editor|t\/.*)$/.test(visit.value.path);

/** A replay names its format on its first lines. */
const isReplay = async (file: File): Promise<boolean> =>
  (
    await file
      .slice(0, 200)
      .text()
      .catch(() => '')
  ).includes('"hairpin-replay"');

const showDropTarget = (shown: boolean): boolean => document.body.classList.toggle('dropping', shown);

/** Opens in the editor a file that is dropped on the page, unless that page takes the drop itself. */
export function watchDrops(): void {
  document.body.dataset.dropHint = t('dropHere');
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    showDropTarget(takesTracks());
  });
  addEventListener('dragleave', (event) => event.relatedTarget ?? showDropTarget(false));
  addEventListener('drop', async (event) => {
    showDropTarget(false);
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    if (visit.value.path === 'replay' || (takesTracks() && (await isReplay(file)))) {
      droppedReplay.value = file;
      return visit.value.path === 'replay' ? undefined : navigate('replay');
    }
    if (!takesTracks()) return toast(t('dropElsewhere'));
    if (others.length > 0) toast(t('oneFile', { name: file.name }));
    dropped.value = file;
    if (visit.value.path !== 'editor') navigate('editor');
  });
}

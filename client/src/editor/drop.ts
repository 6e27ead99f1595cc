import { signal } from '@preact/signals';
import { navigate, visit } from '../app/router';

/** A file that was dropped on the page, until the editor takes it. */
export const dropped = signal<File>();

const holdsFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

/** Opens in the editor any file that is dropped on any page, unless that page takes the drop itself. */
export function watchDrops(): void {
  addEventListener('dragover', (event) => holdsFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    dropped.value = file;
    if (visit.value.path !== 'editor') navigate('editor');
  });
}

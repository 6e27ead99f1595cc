import './drop.css';
import { signal } from '@preact/signals';
import { navigate, visit } from '../app/router';
import { toast } from '../ui/Toast';

/** A file that was dropped on the page, until the editor takes it. */
export const dropped = signal<File>();

/** Anywhere else, a slip of the hand would take someone out of a race. */
const takesTracks = (): boolean => /^(|editor|t\/.*)$/.test(visit.value.path);

const invite = (shown: boolean): boolean => document.body.classList.toggle('dropping', shown);

/** Opens in the editor a file that is dropped on the page, unless that page takes the drop itself. */
export function watchDrops(): void {
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    invite(takesTracks());
  });
  addEventListener('dragleave', (event) => event.relatedTarget ?? invite(false));
  addEventListener('drop', (event) => {
    invite(false);
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    if (!takesTracks()) return toast('To open a track, drop it on the home page or in the editor.');
    if (others.length > 0) toast(`One file at a time: this is ${file.name}.`);
    dropped.value = file;
    if (visit.value.path !== 'editor') navigate('editor');
  });
}

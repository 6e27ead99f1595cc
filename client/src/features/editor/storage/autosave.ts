import type { Signal } from '@preact/signals';
import { attempt } from '../../../browser/stored';
import type { Draft } from './draft';
import { draftStore } from './draft-database';
import { Drafts } from './drafts';
import { migrateOldDraft } from './migrate-draft';

export const drafts = new Drafts(draftStore);

/** Where a tab notes which draft is on its paper, so that a reload brings back that one and not another tab's. */
const BOOKMARK = 'hairpin.v1.open-draft';

/** The draft that this tab had before a reload. A new tab has the one that was last worked on. */
export async function lastDraft(): Promise<Draft | undefined> {
  const [id, key] = attempt(() => sessionStorage.getItem(BOOKMARK))?.split(' ') ?? [];
  const unmoved = await migrateOldDraft();
  const all = await drafts.list();
  const last = id ? (all.find((one) => one.key === key) ?? all.find(({ draft }) => draft.id === id)) : all[0];
  return unmoved ?? (last && drafts.open(last));
}

/** Stores every change to the draft on the paper, and sees that no other tab's changes take its place. */
export function autosave(onPaper: Signal<Draft>): void {
  const replacements = new BroadcastChannel('hairpin-replaced-drafts');
  replacements.onmessage = ({ data: key }) => key === drafts.keyOf(onPaper.peek()) && drafts.restore(onPaper.peek());
  onPaper.subscribe((draft) => {
    const replaced = drafts.keyOf(draft);
    const kept = drafts.keep(draft);
    if (replaced && replaced !== drafts.keyOf(draft)) void kept.then(() => replacements.postMessage(replaced));
    attempt(() => sessionStorage.setItem(BOOKMARK, `${draft.id} ${drafts.keyOf(draft)}`));
  });
  addEventListener('beforeunload', (event) => {
    // A name that is being typed counts once its box is left.
    if (document.activeElement?.matches('.editor input')) (document.activeElement as HTMLElement).blur();
    if (drafts.unwritten) event.preventDefault();
  });
}

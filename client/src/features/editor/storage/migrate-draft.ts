import type { Box } from '@hairpin/shared/workshop/drawing/marks';
import { createStore, del, get } from 'idb-keyval';
import { stored } from '../../../browser/stored';
import { blank, type Draft, isBlank } from './draft';
import { draftStore } from './draft-database';
import { bytesOf } from './photo';

// Hairpin 0.1.0 kept one draft in localStorage, under the id that it had in My tracks, and one photo beside it.

const pictures = createStore('hairpin-picture', 'picture');

async function oldPhoto(): Promise<Draft['photo']> {
  const kept = await get<{ image: ImageBitmap; box: Box }>('traced', pictures);
  return kept && { bytes: await bytesOf(kept.image), box: kept.box };
}

/** Moves that draft in with the others. If there is no room it stays where it is, and is returned. */
export async function migrateOldDraft(): Promise<Draft | undefined> {
  const old = stored<Draft | null>('draft', null);
  const photo = await oldPhoto().catch(() => undefined);
  const { id, name, width, shape, notes } = { ...blank(), ...old.value };
  const draft = { id, name, width, shape, notes, photo, savedAs: id };
  if (isBlank(draft)) return undefined;
  try {
    await draftStore.swap({ version: 1, key: id, keptAt: Date.now(), draft }, []);
  } catch {
    return draft;
  }
  old.value = null;
  if (photo) await del('traced', pictures).catch(() => {});
  return undefined;
}

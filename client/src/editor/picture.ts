import { type Box, middleOf } from '@hairpin/shared/drawing/marks';
import { signal } from '@preact/signals';
import { createStore, del, get, set } from 'idb-keyval';

/** A picture to trace. It is kept in this browser, and is no part of the track. */
export interface Picture {
  readonly version: 1;
  readonly image: ImageBitmap;
  /** Where it lies, in squares. */
  readonly box: Box;
}

const MOST_BYTES = 50 * 2 ** 20;
/** A photo is cut down to this many pixels a side, so that it is quick to draw. */
const MOST_PIXELS = 1600;

const store = createStore('hairpin-picture', 'picture');

export const picture = signal<Picture>();

/** Where storage is forbidden, a picture lasts as long as the page. */
const unkept = (): undefined => undefined;

export async function recallPicture(): Promise<void> {
  const kept = await get<Picture>('traced', store).catch(unkept);
  if (kept?.version === 1) picture.value ??= kept;
}

/** Lays a picture as large as fits in `room`. */
export async function layPicture(file: File, room: Box): Promise<void> {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large: the most for a picture is 50 MB.`);
  const full = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read. Try a PNG or a JPEG.`);
  });
  const shrink = Math.min(1, MOST_PIXELS / Math.max(full.width, full.height));
  const image = await createImageBitmap(full, { resizeWidth: Math.ceil(full.width * shrink), resizeQuality: 'high' });
  full.close();
  const scale = 0.92 * Math.min(room.width / image.width, room.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const [x, y] = middleOf(room);
  picture.value = { version: 1, image, box: { left: x - width / 2, top: y - height / 2, width, height } };
  await set('traced', picture.value, store).catch(unkept);
}

export async function removePicture(): Promise<void> {
  picture.value = undefined;
  await del('traced', store).catch(unkept);
}

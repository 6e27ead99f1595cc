import { memo } from '@hairpin/shared/memo';
import { editorText as t } from '@hairpin/shared/text/en/workshop/editor';
import { type Box, middleOf } from '@hairpin/shared/workshop/drawing/marks';
import { signal } from '@preact/signals';
import type { Photo } from './draft';

/** A photo that is ready to paint. */
export interface Picture {
  readonly image: ImageBitmap;
  readonly box: Box;
}

const MOST_BYTES = 50 * 2 ** 20;
/** A photo is cut down to this many pixels a side, so that it is quick to draw and to store. */
const MOST_PIXELS = 1600;

export async function bytesOf(image: ImageBitmap): Promise<ArrayBuffer> {
  const shrink = Math.min(1, MOST_PIXELS / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * shrink), Math.ceil(image.height * shrink));
  const pen = canvas.getContext('2d')!;
  // In a JPEG, whatever was transparent would be black.
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return (await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 })).arrayBuffer();
}

/** Reads a photo, and lays it as large as fits in `room`. */
export async function readPhoto(file: File, room: Box): Promise<Photo> {
  if (file.size > MOST_BYTES) throw new Error(t('photo.tooLarge', { name: file.name }));
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(t('photo.unreadable', { name: file.name }));
  });
  const scale = 0.92 * Math.min(room.width / image.width, room.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const [x, y] = middleOf(room);
  const bytes = await bytesOf(image).finally(() => image.close());
  return { bytes, box: { left: x - width / 2, top: y - height / 2, width, height } };
}

/** A signal that holds the picture once it has been decoded. */
export const pictureOf = memo(({ bytes, box }: Photo) => {
  const picture = signal<Picture>();
  void createImageBitmap(new Blob([bytes], { type: 'image/jpeg' })).then((image) => {
    picture.value = { image, box };
  });
  return picture;
});

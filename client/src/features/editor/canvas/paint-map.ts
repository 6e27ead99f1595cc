import { memo } from '@hairpin/shared/memo';
import type { SquareMap } from '@hairpin/shared/track/format/file';
import { boxOfShape } from '../state/viewport';

/** A map may have no inked edge, so its walls are far from the paper's own shade. */
export const wallInk = (dark: boolean): string => (dark ? '#05070c' : '#cfcbc0');

/** Red, green, blue and opacity. They suit both themes, since the paper shows through. */
const MAP_INKS: Readonly<Record<string, readonly number[]>> = { S: [19, 153, 74, 90], F: [217, 43, 43, 90] };

/** A pixel a square, so that the largest map costs no more to draw than the smallest. */
function imageOfMap(map: SquareMap, dark: boolean): HTMLCanvasElement {
  const { width, height } = boxOfShape(map);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.fillStyle = wallInk(dark);
  pen.fillRect(0, 0, width, height);
  const pixels = pen.getImageData(0, 0, width, height);
  map.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const at = 4 * (y * width + x);
      if (row[x] === '.') pixels.data[at + 3] = 0;
      else if (row[x] !== '#') pixels.data.set(MAP_INKS[row[x]!]!, at);
    }
  });
  pen.putImageData(pixels, 0, 0);
  return canvas;
}

export const MAP_IMAGES = {
  light: memo((map: SquareMap) => imageOfMap(map, false)),
  dark: memo((map: SquareMap) => imageOfMap(map, true)),
};

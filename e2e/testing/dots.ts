/** Runs in the page: the middles of the patches of one exact colour in a PNG, in CSS pixels. */
async function findPatches({ bytes, rgb }) {
  const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const { width, height } = picture;
  const ctx = new OffscreenCanvas(width, height).getContext('2d');
  ctx.drawImage(picture, 0, 0);
  const { data } = ctx.getImageData(0, 0, width, height);
  const patches = [];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (rgb.some((value, channel) => data[4 * pixel + channel] !== value)) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const near = patches.find((patch) => Math.hypot(patch.x - x, patch.y - y) < 11);
    if (!near) patches.push({ x, y, pixels: 1 });
    else {
      near.pixels++;
      near.x += (x - near.x) / near.pixels;
      near.y += (y - near.y) / near.pixels;
    }
  }
  return patches.filter(({ pixels }) => pixels > 12);
}

const OPEN_GREEN = [0x13, 0x99, 0x4a];

/** Where the screen shows Vector's green dots, in reading order. It looks at pixels, and asks the board nothing. */
export async function greenDots(page) {
  const bytes = [...(await page.screenshot({ scale: 'css' }))];
  const dots = await page.evaluate(findPatches, { bytes, rgb: OPEN_GREEN });
  return dots.sort((a, b) => (Math.abs(a.y - b.y) > 5 ? a.y - b.y : a.x - b.x));
}

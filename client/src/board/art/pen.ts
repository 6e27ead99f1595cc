import type { Point } from '@hairpin/shared/geometry/point';
import { type Box, boundingBox } from '../scene/box';
import { noise } from '../scene/motion';
import type { Drawing, Pen } from '../scene/scene';

export type Ink = string | CanvasGradient | CanvasPattern;

export const drawing = (box: Box, draw: Drawing['draw'], spill = 0): Drawing => ({ box, draw, spill });

/** A drawing about the origin, for a sprite. */
export const spriteArt = (reach: number, draw: Drawing['draw']): Drawing => drawing(boundingBox([[0, 0]], reach), draw);

export function polyline(points: readonly Point[], closed = false): Path2D {
  const path = new Path2D();
  for (const [x, y] of points) path.lineTo(x, y);
  if (closed) path.closePath();
  return path;
}

export function circle([x, y]: Point, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function rounded([x, y]: Point, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x - width / 2, y - height / 2, width, height, radius);
  return path;
}

export const cross = ([x, y]: Point, arm: number): Path2D =>
  new Path2D(`M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`);

export function fill({ ctx }: Pen, path: Path2D, ink: Ink): void {
  ctx.fillStyle = ink;
  ctx.fill(path);
}

export function stroke({ ctx }: Pen, path: Path2D, ink: Ink, width: number, dashes: number[] = []): void {
  ctx.strokeStyle = ink;
  ctx.lineWidth = width;
  ctx.setLineDash(dashes);
  ctx.stroke(path);
}

/** Draws with the origin moved to a point and turned, and puts the pen back as it was. */
export function placed({ ctx }: Pen, [x, y]: Point, angle: number, draw: () => void): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.rotate(angle);
  draw();
  ctx.restore();
}

export function write(pen: Pen, text: string, at: Point, size: number, ink: string, halo?: string): void {
  const { ctx } = pen;
  placed(pen, at, 0, () => {
    // Browsers round font sizes, so the letters are set large and shrunk.
    ctx.scale(size / 100, size / 100);
    ctx.font = `800 100px ${pen.font}`;
    ctx.textAlign = 'center';
    if (halo) {
      ctx.setLineDash([]);
      ctx.strokeStyle = halo;
      ctx.lineWidth = 30;
      ctx.strokeText(text, 0, 35);
    }
    ctx.fillStyle = ink;
    ctx.fillText(text, 0, 35);
  });
}

/** A short label on a coloured background, the same size on the screen at any zoom. */
export function pill(pen: Pen, text: string, at: Point, colour: string, ink = '#ffffff'): void {
  const { ctx, px } = pen;
  ctx.font = `800 12px ${pen.font}`;
  fill(pen, rounded(at, (ctx.measureText(text).width + 14) * px, 20 * px, 10 * px), colour);
  write(pen, text, at, 12 * px, ink);
}

/** Caches a result for each key. Nothing is evicted, so the keys must be few. */
export function memoByKey<A extends (string | number | boolean | undefined)[], R>(
  make: (...key: A) => R,
): (...key: A) => R {
  const made = new Map<string, R>();
  return (...key) => {
    const name = key.join('|');
    if (!made.has(name)) made.set(name, make(...key));
    return made.get(name)!;
  };
}

export function swatch(size: number, draw: (ctx: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = size;
  canvas.height = size;
  draw(canvas.getContext('2d', { willReadFrequently: true })!);
  return canvas;
}

/** A swatch repeated pixel for pixel, whatever the zoom. */
export function repeated({ ctx }: Pen, image: HTMLCanvasElement): CanvasPattern {
  const pattern = ctx.createPattern(image, 'repeat')!;
  pattern.setTransform(new DOMMatrix().scale(1 / ctx.getTransform().a));
  return pattern;
}

/** A colour with light and dark flecks, for paper, card and asphalt. */
export const speckled = memoByKey((colour: string, strength: number) =>
  swatch(128, (ctx) => {
    ctx.fillStyle = colour;
    ctx.fillRect(0, 0, 128, 128);
    const image = ctx.getImageData(0, 0, 128, 128);
    image.data.forEach((value, i) => {
      if (i % 4 < 3) image.data[i] = value + (noise(i >> 2, 1) - noise(i >> 2, 2)) * strength;
    });
    ctx.putImageData(image, 0, 0);
  }),
);

export function fillArea({ ctx, area, px }: Pen, ink: Ink): void {
  ctx.fillStyle = ink;
  ctx.fillRect(area.left - px, area.top - px, area.right - area.left + 2 * px, area.bottom - area.top + 2 * px);
}

import { CanvasSource, Texture } from 'pixi.js';
import type { Box } from '../scene/box';
import type { BoardTheme, Drawing } from '../scene/scene';

/** How finely drawings are painted, and in which theme. */
export interface PaintSettings {
  readonly theme: BoardTheme;
  /** CSS pixels a millimetre. */
  readonly scale: number;
  /** Texture pixels a CSS pixel. */
  readonly ratio: number;
}

/** A texture that drawings are painted on. */
export class Surface {
  readonly texture: Texture;
  private readonly ctx: CanvasRenderingContext2D;

  constructor(width: number, height: number) {
    const canvas = document.createElement('canvas');
    canvas.width = width;
    canvas.height = height;
    this.ctx = canvas.getContext('2d', { willReadFrequently: true })!;
    this.texture = new Texture({ source: new CanvasSource({ resource: canvas }) });
  }

  clear(): void {
    this.ctx.clearRect(0, 0, this.ctx.canvas.width, this.ctx.canvas.height);
  }

  paint(drawings: readonly Drawing[], area: Box, { scale, ratio, theme }: PaintSettings): void {
    const { ctx } = this;
    const pixelsPerMm = scale * ratio;
    for (const drawing of drawings) {
      ctx.save();
      ctx.setTransform(
        pixelsPerMm,
        0,
        0,
        pixelsPerMm,
        Math.round(-area.left * pixelsPerMm),
        Math.round(-area.top * pixelsPerMm),
      );
      ctx.lineCap = 'round';
      ctx.lineJoin = 'round';
      drawing.draw({ ...theme, ctx, px: 1 / scale, area });
      ctx.restore();
    }
    this.texture.source.update();
  }

  destroy(): void {
    this.texture.destroy(true);
    // Safari holds on to a canvas's memory until it has no size.
    this.ctx.canvas.width = 0;
  }
}

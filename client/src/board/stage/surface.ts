import { CanvasSource, Texture } from 'pixi.js';
import type { Box } from '../scene/box';
import type { Drawing, Look } from '../scene/scene';

/** How finely drawings are painted, and in which theme. */
export interface Grain {
  readonly look: Look;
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

  paint(drawings: readonly Drawing[], area: Box, { scale, ratio, look }: Grain): void {
    const { ctx } = this;
    const fine = scale * ratio;
    for (const drawing of drawings) {
      ctx.save();
      ctx.setTransform(fine, 0, 0, fine, Math.round(-area.left * fine), Math.round(-area.top * fine));
      ctx.lineCap = 'round';
      ctx.lineJoin = 'round';
      drawing.draw({ ...look, ctx, px: 1 / scale, area });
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

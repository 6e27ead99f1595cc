import { Container, Sprite, Texture } from 'pixi.js';
import type { BoardSprite, Drawing } from '../scene/scene';
import { type PaintSettings, Surface } from './surface';

/** Sprites are painted finer than the screen, to stay sharp when they are turned. */
const OVERSAMPLE = 1.6;
const MAX_TEXTURES = 200;

/** The things that move: a Pixi sprite for each, and a texture for each drawing that they use. */
export class SpriteLayer {
  readonly container = new Container();
  private readonly pool: Sprite[] = [];
  private readonly surfaces = new Map<Drawing, Surface>();
  private settings: PaintSettings | undefined;

  show(sprites: readonly BoardSprite[], settings: PaintSettings, scale: number): void {
    if (settings !== this.settings || this.surfaces.size > MAX_TEXTURES) this.destroy();
    this.settings = settings;
    while (this.pool.length < sprites.length) this.pool.push(this.container.addChild(new Sprite()));
    this.pool.forEach((sprite, i) => {
      const wanted = sprites[i];
      sprite.visible = wanted !== undefined;
      if (!wanted) return;
      const { art, at, angle = 0, size = 1, stretch = [1, 1], alpha = 1, minScale = 0 } = wanted;
      const own = { ...settings, scale: Math.max(settings.scale, minScale), ratio: settings.ratio * OVERSAMPLE };
      const pixelsPerMm = own.scale * own.ratio;
      const { texture } = this.surfaceOf(art, own);
      const enlarged = (size * Math.max(1, minScale / scale)) / pixelsPerMm;
      sprite.texture = texture;
      sprite.pivot.set(Math.round(-art.box.left * pixelsPerMm), Math.round(-art.box.top * pixelsPerMm));
      sprite.position.set(at[0], at[1]);
      sprite.scale.set(enlarged * stretch[0], enlarged * stretch[1]);
      sprite.rotation = angle;
      sprite.alpha = alpha;
    });
  }

  destroy(): void {
    for (const sprite of this.pool) sprite.texture = Texture.EMPTY;
    for (const surface of this.surfaces.values()) surface.destroy();
    this.surfaces.clear();
  }

  private surfaceOf(art: Drawing, settings: PaintSettings): Surface {
    let surface = this.surfaces.get(art);
    if (!surface) {
      const { left, top, right, bottom } = art.box;
      const pixelsPerMm = settings.scale * settings.ratio;
      surface = new Surface(Math.ceil((right - left) * pixelsPerMm), Math.ceil((bottom - top) * pixelsPerMm));
      surface.paint([art], art.box, settings);
      this.surfaces.set(art, surface);
    }
    return surface;
  }
}

import { Container, Sprite, Texture } from 'pixi.js';
import type { Drawing, Figure } from '../scene/scene';
import { type Grain, Surface } from './surface';

/** Pieces are painted finer than the screen, to stay sharp when they are turned. */
const OVERSAMPLE = 1.6;
const MOST_KEPT = 200;

/** The things that move: a sprite for each figure, and a texture for each drawing that they use. */
export class Pieces {
  readonly container = new Container();
  private readonly sprites: Sprite[] = [];
  private readonly surfaces = new Map<Drawing, Surface>();
  private grain: Grain | undefined;

  show(figures: readonly Figure[], grain: Grain, scale: number): void {
    if (grain !== this.grain || this.surfaces.size > MOST_KEPT) this.destroy();
    this.grain = grain;
    while (this.sprites.length < figures.length) this.sprites.push(this.container.addChild(new Sprite()));
    this.sprites.forEach((sprite, i) => {
      const figure = figures[i];
      sprite.visible = figure !== undefined;
      if (!figure) return;
      const { art, at, angle = 0, size = 1, stretch = [1, 1], alpha = 1, leastScale = 0 } = figure;
      const own = { ...grain, scale: Math.max(grain.scale, leastScale), ratio: grain.ratio * OVERSAMPLE };
      const fine = own.scale * own.ratio;
      const { texture } = this.surfaceOf(art, own);
      const enlarged = (size * Math.max(1, leastScale / scale)) / fine;
      sprite.texture = texture;
      sprite.pivot.set(Math.round(-art.box.left * fine), Math.round(-art.box.top * fine));
      sprite.position.set(at[0], at[1]);
      sprite.scale.set(enlarged * stretch[0], enlarged * stretch[1]);
      sprite.rotation = angle;
      sprite.alpha = alpha;
    });
  }

  destroy(): void {
    for (const sprite of this.sprites) sprite.texture = Texture.EMPTY;
    for (const surface of this.surfaces.values()) surface.destroy();
    this.surfaces.clear();
  }

  private surfaceOf(art: Drawing, grain: Grain): Surface {
    let surface = this.surfaces.get(art);
    if (!surface) {
      const { left, top, right, bottom } = art.box;
      const fine = grain.scale * grain.ratio;
      surface = new Surface(Math.ceil((right - left) * fine), Math.ceil((bottom - top) * fine));
      surface.paint([art], art.box, grain);
      this.surfaces.set(art, surface);
    }
    return surface;
  }
}

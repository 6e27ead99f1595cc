import { Container } from 'pixi.js';
import type { Box } from '../scene/box';
import type { Drawing } from '../scene/scene';
import type { PaintSettings } from './surface';
import { Tiles } from './tiles';

/** A layer of still drawings. After a zoom, the old tiles stay underneath until the new ones have been painted. */
export class TiledLayer {
  readonly container = new Container();
  private tiles: Tiles | undefined;
  private old: Tiles | undefined;

  /** Says whether it is finished. A see-through layer takes no deadline, because its old tiles would show. */
  show(drawings: readonly Drawing[], view: Box, settings: PaintSettings, deadline = Infinity): boolean {
    if (this.tiles?.settings !== settings) {
      if (this.old) this.tiles?.destroy();
      else this.old = this.tiles;
      this.tiles = new Tiles(settings);
      this.container.addChild(this.tiles.container);
    }
    if (!this.tiles.cover(drawings, view, this.old ? deadline : Infinity)) return false;
    this.old?.destroy();
    this.old = undefined;
    return true;
  }

  destroy(): void {
    this.old?.destroy();
    this.tiles?.destroy();
  }
}

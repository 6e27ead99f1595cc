import { Container, Sprite } from 'pixi.js';
import { type Box, grown, overlap } from '../scene/box';
import type { Drawing } from '../scene/scene';
import { type PaintSettings, Surface } from './surface';

/** How much is kept after it leaves the view, since the camera often comes back. */
const SPARE_PIXELS = 8_000_000;

interface Tile {
  readonly area: Box;
  /** What is painted on it. */
  drawings: readonly Drawing[];
  /** The whole list that `drawings` were last picked from. */
  from: readonly Drawing[] | undefined;
  picture?: { readonly surface: Surface; readonly sprite: Sprite } | undefined;
}

/**
 * Still drawings, painted at one scale on square textures as they come into view. A frame then costs the same however
 * big the track and however long the race.
 */
export class Tiles {
  readonly container = new Container();
  private readonly tiles = new Map<string, Tile>();
  private readonly pixels: number;
  private readonly side: number;

  constructor(readonly settings: PaintSettings) {
    this.pixels = settings.ratio > 1.5 ? 384 : 256;
    this.side = this.pixels / (settings.scale * settings.ratio);
  }

  /** Brings the tiles in view up to date, and says whether it got through them all before the deadline. */
  cover(drawings: readonly Drawing[], view: Box, deadline = Infinity): boolean {
    const { side, tiles } = this;
    let done = true;
    let count = 0;
    for (let row = Math.floor(view.top / side); row * side < view.bottom; row++) {
      for (let column = Math.floor(view.left / side); column * side < view.right; column++) {
        const tile = this.tileAt(column, row);
        count++;
        if (tile.from === drawings) continue;
        if (performance.now() > deadline) done = false;
        else this.repaint(tile, drawings);
      }
    }
    for (const [key, tile] of tiles) {
      const seen = overlap(tile.area, view);
      if (tile.picture) tile.picture.sprite.visible = seen;
      if (seen || tiles.size <= count + SPARE_PIXELS / this.pixels ** 2) continue;
      release(tile);
      tiles.delete(key);
    }
    return done;
  }

  destroy(): void {
    for (const tile of this.tiles.values()) release(tile);
    this.container.destroy();
  }

  private tileAt(column: number, row: number): Tile {
    const key = `${column},${row}`;
    const { side } = this;
    const tile = this.tiles.get(key) ?? {
      area: { left: column * side, top: row * side, right: (column + 1) * side, bottom: (row + 1) * side },
      drawings: [],
      from: undefined,
    };
    // The map then lists tiles from the one longest out of view.
    this.tiles.delete(key);
    this.tiles.set(key, tile);
    return tile;
  }

  private repaint(tile: Tile, all: readonly Drawing[]): void {
    const near = grown(tile.area, 8 / this.settings.scale);
    const drawings = all.filter(({ box, spill }) =>
      overlap(spill ? grown(box, spill / this.settings.scale) : box, near),
    );
    const kept = tile.drawings.every((drawing, i) => drawing === drawings[i]) ? tile.drawings.length : -1;
    tile.from = all;
    tile.drawings = drawings;
    if (kept === drawings.length) return;
    if (drawings.length === 0) {
      release(tile);
      return;
    }
    if (!tile.picture) {
      const surface = new Surface(this.pixels, this.pixels);
      const sprite = new Sprite({ texture: surface.texture, x: tile.area.left, y: tile.area.top });
      sprite.setSize(this.side);
      tile.picture = { surface, sprite: this.container.addChild(sprite) };
    }
    if (kept < 0) tile.picture.surface.clear();
    tile.picture.surface.paint(drawings.slice(Math.max(0, kept)), tile.area, this.settings);
  }
}

function release(tile: Tile): void {
  tile.picture?.sprite.destroy();
  tile.picture?.surface.destroy();
  tile.picture = undefined;
}

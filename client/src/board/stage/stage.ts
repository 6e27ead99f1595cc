// Despite its name, this is what lets Pixi run where the content security policy forbids eval.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, Ticker } from 'pixi.js';
import type { Camera } from '../scene/camera';
import type { BoardSprite, BoardTheme, Drawing } from '../scene/scene';
import { hasGraphicsCard } from './graphics-card';
import { SpriteLayer } from './sprite-layer';
import type { PaintSettings } from './surface';
import { TiledLayer } from './tiled-layer';

/** How far a zoom may stretch the tiles before they are painted again. */
const MAX_STRETCH = 1.5;

/** All that is on the board at one moment, from the bottom up. */
export interface Layers {
  readonly theme: BoardTheme;
  readonly backdrop: string;
  readonly ground: readonly Drawing[];
  readonly under: readonly Drawing[];
  readonly sprites: readonly BoardSprite[];
  readonly over: readonly Drawing[];
}

/** Draws layers on a canvas with PixiJS, and only when asked. */
export class Stage {
  private readonly world = new Container();
  private readonly root = new Container({ children: [this.world] });
  private readonly ground = new TiledLayer();
  private readonly under = new TiledLayer();
  private readonly spriteLayer = new SpriteLayer();
  private readonly over = new TiledLayer();
  private settings: PaintSettings | undefined;

  static async open(canvas: HTMLCanvasElement): Promise<Stage> {
    // Left alone, Pixi's housekeeping asks for sixty frames a second for ever. Textures are freed by hand instead.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    const renderer = await autoDetectRenderer({
      canvas,
      preference: hasGraphicsCard() ? ['webgl', 'canvas'] : ['canvas'],
      skipExtensionImports: true,
      depth: false,
    });
    return new Stage(renderer);
  }

  private constructor(private readonly renderer: Renderer) {
    this.world.addChild(this.ground.container, this.under.container, this.spriteLayer.container, this.over.container);
  }

  /** Says whether the frame is complete. If not, it is a little blurred and needs another frame. */
  draw(layers: Layers, camera: Camera, zooming: boolean, paintMs: number): boolean {
    const { renderer, world } = this;
    const ratio = window.devicePixelRatio;
    const [width, height] = [Math.round(camera.width * ratio), Math.round(camera.height * ratio)];
    if (renderer.width !== width || renderer.height !== height) renderer.resize(width, height);
    const settings = this.settingsFor(layers.theme, camera, zooming, ratio);
    const view = camera.visibleBox(camera.view);
    const pixelsPerMm = camera.view.scale * ratio;
    // On whole pixels, tiles are as sharp as when they were painted.
    world.position.set(Math.round(-view.left * pixelsPerMm), Math.round(-view.top * pixelsPerMm));
    world.scale.set(pixelsPerMm);

    const done = this.ground.show(layers.ground, view, settings, performance.now() + paintMs);
    this.under.show(layers.under, view, settings);
    this.spriteLayer.show(layers.sprites, settings, camera.view.scale);
    this.over.show(layers.over, view, settings);
    renderer.background.color = layers.backdrop;
    renderer.render(this.root);
    return done && settings.scale === camera.view.scale;
  }

  destroy(): void {
    for (const layer of [this.ground, this.under, this.spriteLayer, this.over]) layer.destroy();
    this.root.destroy({ children: true });
    this.renderer.destroy();
  }

  private settingsFor(theme: BoardTheme, { view, goal }: Camera, zooming: boolean, ratio: number): PaintSettings {
    const old = this.settings;
    const near = (scale: number): boolean => Math.abs(Math.log(scale / view.scale)) < Math.log(MAX_STRETCH);
    // Tiles for a much closer view than the present one would be far too many.
    const waiting = zooming ? old && near(old.scale) : goal.scale > view.scale * MAX_STRETCH;
    const scale =
      old && waiting && old.scale < view.scale * MAX_STRETCH
        ? old.scale
        : Math.min(goal.scale, view.scale * MAX_STRETCH);
    const same = old?.scale === scale && old.ratio === ratio && old.theme === theme;
    this.settings = same ? old : { theme, scale, ratio };
    return this.settings;
  }
}

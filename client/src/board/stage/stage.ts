// Despite its name, this is what lets Pixi run where the content security policy forbids eval.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, Ticker } from 'pixi.js';
import type { Camera } from '../scene/camera';
import type { Drawing, Figure, Look } from '../scene/scene';
import { hasGraphicsCard } from './graphics-card';
import { Pieces } from './pieces';
import { Sheet } from './sheet';
import type { Grain } from './surface';

/** How far a zoom may stretch the tiles before they are painted again. */
const STRETCH = 1.5;

/** All that is on the board at one moment, from the bottom up. */
export interface Picture {
  readonly look: Look;
  readonly backdrop: string;
  readonly ground: readonly Drawing[];
  readonly under: readonly Drawing[];
  readonly figures: readonly Figure[];
  readonly over: readonly Drawing[];
}

/** Puts pictures on a canvas with PixiJS, and only when asked. */
export class Stage {
  private readonly world = new Container();
  private readonly root = new Container({ children: [this.world] });
  private readonly ground = new Sheet();
  private readonly under = new Sheet();
  private readonly pieces = new Pieces();
  private readonly over = new Sheet();
  private grain: Grain | undefined;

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
    this.world.addChild(this.ground.container, this.under.container, this.pieces.container, this.over.container);
  }

  /** Says whether the picture is complete. If not, it is a little blurred and needs another frame. */
  draw(picture: Picture, camera: Camera, zooming: boolean, paintMs: number): boolean {
    const { renderer, world } = this;
    const ratio = window.devicePixelRatio;
    const [width, height] = [Math.round(camera.width * ratio), Math.round(camera.height * ratio)];
    if (renderer.width !== width || renderer.height !== height) renderer.resize(width, height);
    const grain = this.grainFor(picture.look, camera, zooming, ratio);
    const view = camera.shows(camera.view);
    const fine = camera.view.scale * ratio;
    // On whole pixels, tiles are as sharp as when they were painted.
    world.position.set(Math.round(-view.left * fine), Math.round(-view.top * fine));
    world.scale.set(fine);

    const done = this.ground.show(picture.ground, view, grain, performance.now() + paintMs);
    this.under.show(picture.under, view, grain);
    this.pieces.show(picture.figures, grain, camera.view.scale);
    this.over.show(picture.over, view, grain);
    renderer.background.color = picture.backdrop;
    renderer.render(this.root);
    return done && grain.scale === camera.view.scale;
  }

  destroy(): void {
    for (const layer of [this.ground, this.under, this.pieces, this.over]) layer.destroy();
    this.root.destroy({ children: true });
    this.renderer.destroy();
  }

  private grainFor(look: Look, { view, goal }: Camera, zooming: boolean, ratio: number): Grain {
    const old = this.grain;
    const near = (scale: number): boolean => Math.abs(Math.log(scale / view.scale)) < Math.log(STRETCH);
    // Tiles for a much closer view than the present one would be far too many.
    const waiting = zooming ? old && near(old.scale) : goal.scale > view.scale * STRETCH;
    const scale =
      old && waiting && old.scale < view.scale * STRETCH ? old.scale : Math.min(goal.scale, view.scale * STRETCH);
    const same = old?.scale === scale && old.ratio === ratio && old.look === look;
    this.grain = same ? old : { look, scale, ratio };
    return this.grain;
  }
}

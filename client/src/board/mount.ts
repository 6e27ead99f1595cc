import { isDark, reducedMotion } from '../browser/theme';
import { BoardController } from './controller';
import { type GestureHandlers, watchGestures } from './gestures';
import type { BoardProps } from './scene/props';
import type { BoardTheme } from './scene/scene';
import { Stage } from './stage/stage';

/** A wheel or pinch is taken to be over after this long, and the tiles are painted sharp again. */
const ZOOM_PAUSE_MS = 120;
const MIN_PAINT_MS = 3;

/** A board on the page. It asks for an animation frame only while something is changing. */
export class MountedBoard {
  private readonly controller: BoardController;
  private readonly canvas = document.createElement('canvas');
  private readonly listening = new AbortController();
  private readonly sizes = new ResizeObserver(() => this.resize());
  private gestures: AbortController | undefined;
  private stage: Stage | undefined;
  private theme: BoardTheme = { dark: false, font: 'sans-serif' };
  private frame = 0;
  private lastFrame: number | undefined;
  private zoomedAt = -Infinity;
  /** Whether the camera should cut to its view, not glide there. */
  private cut = true;
  /** Rejected if the browser can draw nothing. */
  readonly ready: Promise<void>;

  constructor(
    private readonly host: HTMLElement,
    private props: BoardProps,
  ) {
    const { signal } = this.listening;
    this.controller = new BoardController(props);
    Object.assign(this.canvas.style, { position: 'absolute', inset: '0', width: '100%', height: '100%' });
    signal.addEventListener(
      'abort',
      isDark.subscribe(() => this.restyle()),
    );
    document.fonts.addEventListener('loadingdone', () => this.restyle(), { signal });
    // Pixi brings back only some of its textures, so everything is painted afresh.
    this.canvas.addEventListener('webglcontextrestored', () => this.restyle(), { signal });
    document.addEventListener('visibilitychange', () => this.update(this.props), { signal });
    this.watchDensity();
    this.ready = Stage.open(this.canvas).then((stage) => {
      if (signal.aborted) {
        stage.destroy();
        return;
      }
      this.stage = stage;
      host.append(this.canvas);
      this.sizes.observe(host);
    });
  }

  update(props: BoardProps): void {
    this.cut ||= props.log !== this.props.log;
    this.props = props;
    this.listen(props.interactive ?? true);
    if (this.controller.update(props, this.visible && !document.hidden)) this.requestDraw();
  }

  destroy(): void {
    cancelAnimationFrame(this.frame);
    this.listening.abort();
    this.listen(false);
    this.sizes.disconnect();
    this.stage?.destroy();
    this.stage = undefined;
    this.canvas.remove();
  }

  private get visible(): boolean {
    return this.stage !== undefined && this.controller.camera.width > 1 && this.controller.camera.height > 1;
  }

  private listen(interactive: boolean): void {
    if (interactive === (this.gestures !== undefined)) return;
    this.gestures?.abort();
    this.gestures = interactive ? new AbortController() : undefined;
    Object.assign(this.canvas.style, { touchAction: interactive ? 'none' : '', cursor: '' });
    if (!this.gestures) return;
    const { controller } = this;
    const handlers: GestureHandlers = {
      hover: (at) => {
        controller.hover(at);
        this.showCursor();
      },
      press: (at) => controller.press(at),
      tap: (pointerType) => controller.tap(pointerType),
      panZoom: (drag, about, zoom) => {
        controller.panZoom(drag, about, zoom);
        if (zoom !== 1) this.zoomedAt = performance.now();
        this.requestDraw();
      },
    };
    watchGestures(this.canvas, handlers, this.gestures.signal);
  }

  private showCursor(): void {
    if (this.gestures) this.canvas.style.cursor = this.controller.pointing ? 'pointer' : 'grab';
  }

  /** Moving to another screen changes the pixel ratio but not the size. */
  private watchDensity(): void {
    const changed = (): void => {
      this.watchDensity();
      this.requestDraw();
    };
    const { signal } = this.listening;
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { signal, once: true });
  }

  private restyle(): void {
    this.theme = { dark: isDark.peek(), font: getComputedStyle(this.host).fontFamily };
    this.requestDraw();
  }

  private resize(): void {
    const { width, height } = this.host.getBoundingClientRect();
    this.controller.resize(width, height);
    this.cut = true;
    // Waiting for the next frame would show the old picture stretched.
    cancelAnimationFrame(this.frame);
    this.draw();
  }

  private requestDraw(): void {
    if (!this.visible) return;
    this.host.removeAttribute('data-still');
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    const { controller, stage } = this;
    this.frame = 0;
    if (!stage || !this.visible) return;
    const now = performance.now();
    const ms = now - (this.lastFrame ?? now - 16);
    // With reduced motion events still pass one by one, so that they are heard, but take no time.
    const played = reducedMotion.peek() ? Infinity : ms;
    controller.advance(played, this.cut ? Infinity : played);
    const zooming = now - this.zoomedAt < ZOOM_PAUSE_MS;
    // Where frames are slow anyway, a fixed allowance would leave the board blurred for seconds.
    const paintMs = this.cut ? Infinity : Math.max(MIN_PAINT_MS, ms / 3);
    const complete = stage.draw(controller.layers(this.theme), controller.camera, zooming, paintMs);
    const still = complete && !controller.busy;
    this.cut = false;
    this.lastFrame = still ? undefined : now;
    this.host.toggleAttribute('data-still', still);
    this.showCursor();
    if (!still) this.requestDraw();
  }
}

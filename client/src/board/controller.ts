import { standings } from '@hairpin/shared/engine/standings';
import type { Prompt, Race } from '@hairpin/shared/games/types';
import { distance, type Point, SQUARE } from '@hairpin/shared/geometry/point';
import type { Help } from '@hairpin/shared/protocol/room';
import { Playback } from './animation-queue';
import { boundsOf } from './art/edge';
import { drawLines } from './art/lines';
import type { GestureHandlers } from './gestures';
import { grown } from './scene/box';
import { Camera } from './scene/camera';
import type { BoardProps, PendingDecision } from './scene/props';
import type { BoardTheme, ChoiceOverlay, Drawing, GameScene } from './scene/scene';
import { sceneOf } from './scenes';
import type { Layers } from './stage/stage';

const NO_OVERLAY: ChoiceOverlay = { under: [], over: [], targets: [] };
const NO_LINES: readonly never[] = [];
/** Half of a 44 pixel touch target. */
const TOUCH_RADIUS = 22;

/** Keeps the last result for as long as the arguments are the same. */
function memoLast<A extends unknown[], R>(work: (...args: A) => R): (...args: A) => R {
  let last: { args: A; result: R } | undefined;
  return (...args) => {
    if (!last?.args.every((arg, i) => arg === args[i])) last = { args, result: work(...args) };
    return last.result;
  };
}

const deepEqual = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

const drawInputs = ({ log, decision, preview, help, lines, camera, insets }: BoardProps): unknown[] => [
  log,
  decision?.race,
  decision?.prompt,
  preview,
  lines,
  JSON.stringify([decision?.mine, decision?.planning, help, camera, insets]),
];

const concat = (first: readonly Drawing[], second: readonly Drawing[]): Drawing[] => first.concat(second);

/** Turns the board's props into layers and a camera position, and gestures into choices. It uses no DOM and no Pixi. */
export class BoardController implements GestureHandlers {
  readonly camera = new Camera();
  private scene!: GameScene;
  private playback!: Playback;
  private ground: readonly Drawing[] = [];
  private free = false;
  private reframe = true;
  private mouse: Point | undefined;
  private pointed: string | undefined;
  private pressed: { readonly id: string | undefined; readonly race: Race | undefined } | undefined;
  private readonly groundWithMarks = memoLast(concat);
  private readonly linesAndChoices = memoLast(concat);
  private readonly lines = memoLast(drawLines);
  private readonly overlayFor = memoLast(
    (race: Race, prompt: Prompt, mine: boolean, planning: boolean, preview: string | undefined, help: Help) =>
      this.scene.choices({ race, prompt, mine, planning }, preview, help),
  );
  private readonly cameraTarget = memoLast((race: Race, car: number) => this.scene.cameraTarget(race, car));

  constructor(private props: BoardProps) {
    this.open();
  }

  get busy(): boolean {
    return this.playback.busy || this.camera.moving;
  }

  /** Says whether there is anything new to draw. A parent that renders for its own reasons must not cost a frame. */
  update(given: BoardProps, animate: boolean): boolean {
    const before = this.props;
    const props = deepEqual(given.lines, before.lines) ? { ...given, lines: before.lines } : given;
    const { race } = this.playback;
    this.props = props;
    if (props.camera !== 'free' && !deepEqual(props.camera, before.camera)) {
      this.free = false;
      this.reframe = true;
    }
    if (props.log === before.log) this.playback.seek(props.upTo, animate);
    else this.open();
    const was = drawInputs(before);
    return this.busy || race !== this.playback.race || drawInputs(props).some((value, i) => value !== was[i]);
  }

  resize(width: number, height: number): void {
    Object.assign(this.camera, { width, height });
    this.reframe = true;
  }

  /** Moves everything on by some milliseconds. A `cameraMs` of Infinity puts the camera at its goal at once. */
  advance(ms: number, cameraMs: number): void {
    this.playback.advance(ms * (this.props.speed ?? 1));
    this.aim();
    this.camera.glide(cameraMs);
    // The choices may have changed, or slid away, under a mouse that has not moved.
    if (!this.camera.moving) this.hover(this.mouse);
  }

  layers(theme: BoardTheme): Layers {
    const { under, over } = this.choices;
    return {
      theme,
      backdrop: this.scene.backdrop(theme.dark),
      ground: this.groundWithMarks(this.ground, this.playback.marks),
      under: this.linesAndChoices(this.lines(this.props.lines ?? NO_LINES, this.scene.unit), under),
      sprites: this.playback.sprites,
      over,
    };
  }

  /** The choice at a point of the canvas. */
  choiceAt(pixel: Point): string | undefined {
    const at = this.camera.toBoard(pixel);
    let best: { id?: string; dist: number } = { dist: Infinity };
    for (const { id, points, reach } of this.choices.targets) {
      const dist = Math.min(...points.map((point) => distance(point, at)));
      if (dist < best.dist && dist <= Math.max(reach, TOUCH_RADIUS / this.camera.view.scale)) best = { id, dist };
    }
    return this.decision?.prompt.choices.some(({ id }) => id === best.id) ? best.id : undefined;
  }

  /** Whether the mouse is on something that a click would pick. */
  get pointing(): boolean {
    return this.pointed !== undefined && this.decision?.mine === true;
  }

  hover(at: Point | undefined): void {
    this.mouse = at;
    const id = at && this.choiceAt(at);
    if (id === this.pointed) return;
    this.pointed = id;
    this.props.onPoint?.(id);
  }

  press(at: Point): void {
    this.pressed = { id: this.choiceAt(at), race: this.decision?.race };
  }

  /** Picks what was under the finger when it went down, unless the race has moved on since. */
  tap(pointerType: string): void {
    const { pressed, decision } = this;
    if (pressed?.id === undefined || !decision?.mine || decision.race.serial !== pressed.race?.serial) return;
    this.props.onPick?.(pressed.id, pointerType);
  }

  panZoom(drag: Point, about: Point, zoom: number): void {
    this.camera.panZoom(drag, about, zoom);
    if (this.free) return;
    this.free = true;
    this.props.onCameraFree?.();
  }

  private open(): void {
    const { log, upTo } = this.props;
    this.scene = sceneOf(log.race);
    this.ground = [this.scene.ground(log.race.track)];
    this.camera.bounds = grown(boundsOf(log.race.track), 1.5 * SQUARE);
    this.playback = new Playback(log, this.scene, {
      onEvent: (event, before) => this.props.onEvent?.(event, before),
      onShown: (steps) => this.props.onShown?.(steps),
    });
    this.playback.seek(upTo, false);
    this.free = false;
    this.reframe = true;
  }

  /** A plan can be made while others move, but a real choice waits for the cars to stop. */
  private get decision(): PendingDecision | undefined {
    const { decision } = this.props;
    return this.playback.busy && !decision?.planning ? undefined : decision;
  }

  private get choices(): ChoiceOverlay {
    const { decision } = this;
    if (!decision) return NO_OVERLAY;
    const { preview, help = 'stopping' } = this.props;
    return this.overlayFor(decision.race, decision.prompt, decision.mine, decision.planning ?? false, preview, help);
  }

  private aim(): void {
    const { camera, decision, playback } = this;
    const { camera: mode = 'action', insets = {} } = this.props;
    camera.insets = insets;
    if (this.free || (mode === 'free' && !this.reframe)) return;
    if (mode === 'track') camera.showAll();
    else if (playback.closeUp) camera.follow(playback.closeUp, false);
    else {
      const car =
        typeof mode === 'object' ? mode.car : (decision?.prompt.car ?? playback.actor ?? standings(playback.race)[0]!);
      camera.follow(this.cameraTarget(decision?.prompt.car === car ? decision.race : playback.race, car), this.reframe);
    }
    this.reframe = false;
  }
}

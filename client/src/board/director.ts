import { standings } from '@hairpin/shared/engine/standings';
import { distance, type Point, SQUARE } from '@hairpin/shared/geometry/point';
import { boundsOf } from './art/edge';
import { drawLines } from './art/lines';
import type { GestureHandlers } from './gestures';
import { Playback } from './playback';
import { grown } from './scene/box';
import { Camera } from './scene/camera';
import type { BoardProps, Offer } from './scene/props';
import type { Choices, Drawing, Look, Scene } from './scene/scene';
import { sceneOf } from './scenes';
import type { Picture } from './stage/stage';

const NO_CHOICES: Choices = { under: [], over: [], targets: [] };
const NO_LINES: readonly never[] = [];
/** Half of a 44 pixel touch target. */
const FINGER = 22;

/** Keeps the last result for as long as the arguments are the same. */
function latest<A extends unknown[], R>(work: (...args: A) => R): (...args: A) => R {
  let last: { args: A; result: R } | undefined;
  return (...args) => {
    if (!last?.args.every((arg, i) => arg === args[i])) last = { args, result: work(...args) };
    return last.result;
  };
}

const alike = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

const drawnFrom = ({ log, offer, preview, help, lines, camera, insets }: BoardProps): unknown[] => [
  log,
  offer?.race,
  offer?.prompt,
  preview,
  lines,
  JSON.stringify([offer?.mine, offer?.planning, help, camera, insets]),
];

const concat = (first: readonly Drawing[], second: readonly Drawing[]): Drawing[] => first.concat(second);

/** Turns the board's props into a picture and a view of it, and pointing into choices. It knows no DOM and no Pixi. */
export class Director implements GestureHandlers {
  readonly camera = new Camera();
  private scene!: Scene;
  private playback!: Playback;
  private ground: readonly Drawing[] = [];
  private free = false;
  private afresh = true;
  private mouse: Point | undefined;
  private pointed: string | undefined;
  private pressed: { readonly id: string | undefined; readonly race: Offer['race'] | undefined } | undefined;
  private readonly marked = latest(concat);
  private readonly lined = latest(concat);
  private readonly lines = latest(drawLines);
  private readonly offered = latest(
    (
      race: Offer['race'],
      prompt: Offer['prompt'],
      mine: boolean,
      planning: boolean,
      ...how: [string | undefined, NonNullable<BoardProps['help']>]
    ) => this.scene.choices({ race, prompt, mine, planning }, ...how),
  );
  private readonly focus = latest((race: Offer['race'], car: number) => this.scene.focus(race, car));

  constructor(private props: BoardProps) {
    this.open();
  }

  get busy(): boolean {
    return this.playback.busy || this.camera.moving;
  }

  /** Says whether there is anything new to draw. A parent that renders for its own reasons must not cost a frame. */
  update(given: BoardProps, animate: boolean): boolean {
    const before = this.props;
    const props = alike(given.lines, before.lines) ? { ...given, lines: before.lines } : given;
    const { race } = this.playback;
    this.props = props;
    if (props.camera !== 'free' && !alike(props.camera, before.camera)) {
      this.free = false;
      this.afresh = true;
    }
    if (props.log === before.log) this.playback.seek(props.upTo, animate);
    else this.open();
    const was = drawnFrom(before);
    return this.busy || race !== this.playback.race || drawnFrom(props).some((value, i) => value !== was[i]);
  }

  resize(width: number, height: number): void {
    Object.assign(this.camera, { width, height });
    this.afresh = true;
  }

  /** Moves everything on by some milliseconds. For the camera, Infinity is a cut. */
  advance(ms: number, cameraMs: number): void {
    this.playback.advance(ms * (this.props.speed ?? 1));
    this.aim();
    this.camera.glide(cameraMs);
    // The choices may have changed, or slid away, under a mouse that has not moved.
    if (!this.camera.moving) this.hover(this.mouse);
  }

  picture(look: Look): Picture {
    const { under, over } = this.choices;
    return {
      look,
      backdrop: this.scene.backdrop(look.dark),
      ground: this.marked(this.ground, this.playback.marks),
      under: this.lined(this.lines(this.props.lines ?? NO_LINES, this.scene.unit), under),
      figures: this.playback.figures,
      over,
    };
  }

  /** The choice at a point of the canvas. */
  choiceAt(pixel: Point): string | undefined {
    const at = this.camera.toBoard(pixel);
    let best: { id?: string; far: number } = { far: Infinity };
    for (const { id, points, reach } of this.choices.targets) {
      const far = Math.min(...points.map((point) => distance(point, at)));
      if (far < best.far && far <= Math.max(reach, FINGER / this.camera.view.scale)) best = { id, far };
    }
    return this.offer?.prompt.choices.some(({ id }) => id === best.id) ? best.id : undefined;
  }

  /** Whether the mouse is on something that a click would pick. */
  get pointing(): boolean {
    return this.pointed !== undefined && this.offer?.mine === true;
  }

  hover(at: Point | undefined): void {
    this.mouse = at;
    const id = at && this.choiceAt(at);
    if (id === this.pointed) return;
    this.pointed = id;
    this.props.onPoint?.(id);
  }

  press(at: Point): void {
    this.pressed = { id: this.choiceAt(at), race: this.offer?.race };
  }

  /** Picks what was under the finger when it went down, unless the race has moved on since. */
  tap(pointerType: string): void {
    const { pressed, offer } = this;
    if (pressed?.id === undefined || !offer?.mine || offer.race.serial !== pressed.race?.serial) return;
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
    this.afresh = true;
  }

  /** A plan can be made while others move, but a real choice waits for the cars to stop. */
  private get offer(): Offer | undefined {
    const { offer } = this.props;
    return this.playback.busy && !offer?.planning ? undefined : offer;
  }

  private get choices(): Choices {
    const { offer } = this;
    if (!offer) return NO_CHOICES;
    const { preview, help = 'stopping' } = this.props;
    return this.offered(offer.race, offer.prompt, offer.mine, offer.planning ?? false, preview, help);
  }

  private aim(): void {
    const { camera, offer, playback } = this;
    const { camera: mode = 'action', insets = {} } = this.props;
    camera.insets = insets;
    if (this.free || (mode === 'free' && !this.afresh)) return;
    if (mode === 'track') camera.showAll();
    else if (playback.sight) camera.follow(playback.sight, false);
    else {
      const car =
        typeof mode === 'object' ? mode.car : (offer?.prompt.car ?? playback.actor ?? standings(playback.race)[0]!);
      camera.follow(this.focus(offer?.prompt.car === car ? offer.race : playback.race, car), this.afresh);
    }
    this.afresh = false;
  }
}

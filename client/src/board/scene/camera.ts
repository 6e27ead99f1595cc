import type { Point } from '@hairpin/shared/geometry/point';
import { type Box, contains, grown, middleOf, union } from './box';
import { between, clamp } from './motion';
import type { Insets } from './props';
import type { CameraTarget } from './scene';

/** The point of the board at the middle of the canvas, and CSS pixels a millimetre. */
export interface Viewport {
  readonly at: Point;
  readonly scale: number;
}

const MAX_SCALE = 4;
const GLIDE_MS = 130;
/** The camera keeps its zoom until it is this far from the best one, because each change is a distraction. */
const ZOOM_SLACK = 1.45;

export class Camera {
  view: Viewport = { at: [0, 0], scale: 1 };
  goal: Viewport = this.view;
  width = 1;
  height = 1;
  insets: Insets = {};
  /** The whole track, with a margin. */
  bounds: Box = { left: 0, top: 0, right: 1, bottom: 1 };

  get moving(): boolean {
    return this.view !== this.goal;
  }

  toBoard([x, y]: Point, { at, scale }: Viewport = this.view): Point {
    return [at[0] + (x - this.width / 2) / scale, at[1] + (y - this.height / 2) / scale];
  }

  /** The part of the board that a rectangle of the canvas shows. */
  visibleBox(view: Viewport, part: Box = { left: 0, top: 0, right: this.width, bottom: this.height }): Box {
    const [left, top] = this.toBoard([part.left, part.top], view);
    const [right, bottom] = this.toBoard([part.right, part.bottom], view);
    return { left, top, right, bottom };
  }

  showAll(): void {
    this.aim(this.centredOn(middleOf(this.bounds), Math.min(MAX_SCALE / 2, this.scaleToFit(this.bounds))));
  }

  /** Moves only if the target is out of view or badly zoomed, unless told to `reframe`. */
  follow({ required, preferred, minScale, maxScale }: CameraTarget, reframe: boolean): void {
    if (this.scaleToFit(this.bounds) >= minScale) {
      this.showAll();
      return;
    }
    const all = union(required, preferred);
    const widest = this.scaleToFit(required);
    const best = Math.min(widest, clamp(this.scaleToFit(all) * 0.85, minScale, maxScale));
    const now = this.goal.scale;
    const fits = now >= Math.min(best, minScale) && now <= Math.min(widest, Math.max(best, this.scaleToFit(all)));
    const scale = !reframe && fits && now * ZOOM_SLACK > best ? now : best;
    if (!reframe && scale === now && contains(this.visibleBox(this.goal, this.uncovered), all)) return;

    const room = this.visibleBox({ at: [0, 0], scale }, this.uncovered);
    const [preferredX, preferredY] = middleOf(all);
    const { bounds } = this;
    const x = centreOnAxis(
      preferredX,
      (room.right - room.left) / 2,
      [bounds.left, bounds.right],
      [required.left, required.right],
    );
    const y = centreOnAxis(
      preferredY,
      (room.bottom - room.top) / 2,
      [bounds.top, bounds.bottom],
      [required.top, required.bottom],
    );
    this.aim(this.centredOn([x, y], scale));
  }

  /** Drags the board by some pixels, and zooms it about a point of the canvas. */
  panZoom(drag: Point, about: Point, zoom: number): void {
    const scale = clamp(this.view.scale * zoom, Math.min(this.scaleToFit(this.bounds) / 1.5, 0.5), MAX_SCALE);
    const [x, y] = this.toBoard([about[0] - drag[0], about[1] - drag[1]]);
    const [dx, dy] = this.toBoard(about, { at: [0, 0], scale });
    const { left, top, right, bottom } = grown(this.bounds, Math.min(this.width, this.height) / 4 / scale);
    // A view that following left outside the limits does not jump back inside them.
    const [nowX, nowY] = this.view.at;
    const at: Point = [
      clamp(x - dx, Math.min(left, nowX), Math.max(right, nowX)),
      clamp(y - dy, Math.min(top, nowY), Math.max(bottom, nowY)),
    ];
    this.goal = { at, scale };
    this.view = this.goal;
  }

  glide(ms: number): void {
    const { view, goal } = this;
    const t = 1 - Math.exp(-ms / GLIDE_MS);
    const scale = view.scale * (goal.scale / view.scale) ** t;
    const at = between(view.at, goal.at, t);
    const pixels = Math.hypot(goal.at[0] - at[0], goal.at[1] - at[1]) * scale;
    this.view = pixels < 1.5 && Math.abs(scale / goal.scale - 1) < 0.004 ? goal : { at, scale };
  }

  private aim(view: Viewport): void {
    const { at, scale } = this.goal;
    if (view.scale !== scale || view.at[0] !== at[0] || view.at[1] !== at[1]) this.goal = view;
  }

  /** The part of the canvas that no panel covers. Panels that would leave under a quarter of it are overlapped. */
  private get uncovered(): Box {
    const { top = 0, right = 0, bottom = 0, left = 0 } = this.insets;
    const across = Math.min(1, (this.width * 0.75) / (left + right));
    const down = Math.min(1, (this.height * 0.75) / (top + bottom));
    return {
      left: left * across,
      top: top * down,
      right: this.width - right * across,
      bottom: this.height - bottom * down,
    };
  }

  private scaleToFit({ left, top, right, bottom }: Box): number {
    const { uncovered } = this;
    return Math.min(
      (uncovered.right - uncovered.left) / (right - left),
      (uncovered.bottom - uncovered.top) / (bottom - top),
    );
  }

  private centredOn([x, y]: Point, scale: number): Viewport {
    const [dx, dy] = this.toBoard(middleOf(this.uncovered), { at: [0, 0], scale });
    return { at: [x - dx, y - dy], scale };
  }
}

/** Where to centre one axis: near the preferred point, wasting no room beyond the track, with the required span in view. */
function centreOnAxis(preferred: number, half: number, [low, high]: Point, [requiredLow, requiredHigh]: Point): number {
  const onTrack = high - low < 2 * half ? (low + high) / 2 : clamp(preferred, low + half, high - half);
  return clamp(onTrack, requiredHigh - half, requiredLow + half);
}

import type { Point } from '@hairpin/shared/geometry/point';
import { type Box, grown, holds, joined, middleOf } from './box';
import { between, clamp } from './motion';
import type { Insets } from './props';
import type { Focus } from './scene';

/** The point of the board at the middle of the canvas, and CSS pixels a millimetre. */
export interface View {
  readonly at: Point;
  readonly scale: number;
}

const CLOSEST = 4;
const GLIDE_MS = 130;
/** The camera keeps its zoom until it is this far from the best one, because each change is a distraction. */
const ZOOM_SLACK = 1.45;

export class Camera {
  view: View = { at: [0, 0], scale: 1 };
  goal: View = this.view;
  width = 1;
  height = 1;
  insets: Insets = {};
  /** The whole track, with a margin. */
  bounds: Box = { left: 0, top: 0, right: 1, bottom: 1 };

  get moving(): boolean {
    return this.view !== this.goal;
  }

  toBoard([x, y]: Point, { at, scale }: View = this.view): Point {
    return [at[0] + (x - this.width / 2) / scale, at[1] + (y - this.height / 2) / scale];
  }

  /** The part of the board that a rectangle of the canvas shows. */
  shows(view: View, part: Box = { left: 0, top: 0, right: this.width, bottom: this.height }): Box {
    const [left, top] = this.toBoard([part.left, part.top], view);
    const [right, bottom] = this.toBoard([part.right, part.bottom], view);
    return { left, top, right, bottom };
  }

  showAll(): void {
    this.aim(this.centredOn(middleOf(this.bounds), Math.min(CLOSEST / 2, this.scaleToFit(this.bounds))));
  }

  /** Moves only if it has to, unless told to frame the focus `afresh`. */
  follow({ must, wish, leastScale, mostScale }: Focus, afresh: boolean): void {
    if (this.scaleToFit(this.bounds) >= leastScale) {
      this.showAll();
      return;
    }
    const all = joined(must, wish);
    const widest = this.scaleToFit(must);
    const best = Math.min(widest, clamp(this.scaleToFit(all) * 0.85, leastScale, mostScale));
    const now = this.goal.scale;
    const fits = now >= Math.min(best, leastScale) && now <= Math.min(widest, Math.max(best, this.scaleToFit(all)));
    const scale = !afresh && fits && now * ZOOM_SLACK > best ? now : best;
    if (!afresh && scale === now && holds(this.shows(this.goal, this.clear), all)) return;

    const room = this.shows({ at: [0, 0], scale }, this.clear);
    const [wishX, wishY] = middleOf(all);
    const { bounds } = this;
    const x = place(wishX, (room.right - room.left) / 2, [bounds.left, bounds.right], [must.left, must.right]);
    const y = place(wishY, (room.bottom - room.top) / 2, [bounds.top, bounds.bottom], [must.top, must.bottom]);
    this.aim(this.centredOn([x, y], scale));
  }

  /** Drags the board by some pixels, and zooms it about a point of the canvas. */
  panZoom(drag: Point, about: Point, zoom: number): void {
    const scale = clamp(this.view.scale * zoom, Math.min(this.scaleToFit(this.bounds) / 1.5, 0.5), CLOSEST);
    const [x, y] = this.toBoard([about[0] - drag[0], about[1] - drag[1]]);
    const [dx, dy] = this.toBoard(about, { at: [0, 0], scale });
    const { left, top, right, bottom } = grown(this.bounds, Math.min(this.width, this.height) / 4 / scale);
    // A view that following left outside the limits is not snatched back.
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

  private aim(view: View): void {
    const { at, scale } = this.goal;
    if (view.scale !== scale || view.at[0] !== at[0] || view.at[1] !== at[1]) this.goal = view;
  }

  /** The part of the canvas that no panel covers. Panels that would leave under a quarter of it are overlapped. */
  private get clear(): Box {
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
    const { clear } = this;
    return Math.min((clear.right - clear.left) / (right - left), (clear.bottom - clear.top) / (bottom - top));
  }

  private centredOn([x, y]: Point, scale: number): View {
    const [dx, dy] = this.toBoard(middleOf(this.clear), { at: [0, 0], scale });
    return { at: [x - dx, y - dy], scale };
  }
}

/** Where to centre one axis: near the wish, wasting no room beyond the track, and with what must be seen in view. */
function place(wish: number, half: number, [low, high]: Point, [mustLow, mustHigh]: Point): number {
  const onTrack = high - low < 2 * half ? (low + high) / 2 : clamp(wish, low + half, high - half);
  return clamp(onTrack, mustHigh - half, mustLow + half);
}

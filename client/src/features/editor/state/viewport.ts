import type { Point } from '@hairpin/shared/geometry/point';
import type { TrackFile } from '@hairpin/shared/track/format/file';
import { type Box, boxRound, middleOf } from '@hairpin/shared/workshop/drawing/marks';
import { signal } from '@preact/signals';
import { clamp } from '../../../board/scene/motion';

/** Squares across the shorter side of a blank page. A loop drawn on it is about as long as the default track. */
const BLANK_SPAN = 50;
const SPANS = [12, 1300] as const;
/** Pixels at the top of the paper that buttons lie over. */
const BUTTONS = 48;

export function boxOfShape(shape: TrackFile['shape'], margin = 0): Box {
  if (shape.kind === 'line') return boxRound(shape.points, shape.width / 2 + margin);
  return { left: -0.5, top: -0.5, width: Math.max(...shape.rows.map((row) => row.length)), height: shape.rows.length };
}

/** The part of the paper that is on the screen. Pixels are CSS pixels from the corner of the canvas. */
export class Viewport {
  readonly size = signal<Point>([0, 0]);
  private readonly middle = signal<Point>([0, 0]);
  /** Squares across the shorter side, so that the view keeps its sense when the window changes. */
  private readonly span = signal(BLANK_SPAN);

  /** Pixels a square. */
  get scale(): number {
    return Math.max(1, Math.min(...this.size.value)) / this.span.value;
  }

  get box(): Box {
    return boxRound([this.toPaper([0, 0]), this.toPaper(this.size.value)]);
  }

  toPaper([x, y]: Point): Point {
    const [width, height] = this.size.value;
    const [atX, atY] = this.middle.value;
    return [atX + (x - width / 2) / this.scale, atY + (y - height / 2) / this.scale];
  }

  handle(drag: Point, about: Point, zoom: number): void {
    const held = this.toPaper([about[0] - drag[0], about[1] - drag[1]]);
    this.span.value = clamp(this.span.value / zoom, ...SPANS);
    const now = this.toPaper(about);
    this.middle.value = [this.middle.value[0] + held[0] - now[0], this.middle.value[1] + held[1] - now[1]];
  }

  zoom(by: number): void {
    this.handle([0, 0], [this.size.value[0] / 2, this.size.value[1] / 2], by);
  }

  /** Frames a box, coming no closer than `leastSpan`. With no box, shows a blank page. */
  frame(box?: Box, leastSpan = BLANK_SPAN): void {
    const [width, height] = this.size.value;
    const fitting = (squares: number, pixels: number): number => (1.1 * squares) / Math.max(1, pixels);
    const needed = box ? Math.max(fitting(box.width, width), fitting(box.height, height - BUTTONS)) : 0;
    this.span.value = clamp(Math.max(needed * Math.min(width, height), leastSpan), ...SPANS);
    const [x, y] = box ? middleOf(box) : [0, 0];
    this.middle.value = [x, y - BUTTONS / 2 / this.scale];
  }

  /** Moves only if some of the box is out of sight. */
  reveal(box: Box): void {
    const { left, top, width, height } = this.box;
    const across = box.left >= left && box.left + box.width <= left + width;
    const down = box.top >= top && box.top + box.height <= top + height;
    if (!across || !down) this.frame(box, this.span.value);
  }
}

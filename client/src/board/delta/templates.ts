import {
  CAR_LENGTH,
  CAR_WIDTH,
  SHORT_RUN,
  type Side,
  TEMPLATES,
  type TemplateId,
} from '@hairpin/shared/games/delta/tables/templates';
import type { Point } from '@hairpin/shared/geometry/point';
import { circle, drawing, fill, memoByKey, placed, polyline, repeated, speckled, stroke, write } from '../art/pen';
import { boundingBox, middleOf } from '../scene/box';
import { bearing, between, towards } from '../scene/motion';
import type { Pen } from '../scene/scene';
import { angleOf } from './placement';

export type Card = TemplateId | 'boost';

const CARD = '#d9ae72';
const CUT_EDGE = '#8a6234';
const MARKER = '#3a2412';
const PALE_CARD = '#f4e3c3';
const SHADE = 'rgba(0, 0, 0, 0.3)';

/** A template's centre line for a car at the origin facing right, run on by `beyond` past where its centre stops. */
export function centreLine(card: Card, side: Side, beyond: number): Point[] {
  const line: Point[] = [[0, 0]];
  let eighths = 0;
  (card === 'boost' ? SHORT_RUN : TEMPLATES[card].legs).forEach(([turn, run], i, legs) => {
    eighths += turn * side;
    line.push(towards(line.at(-1)!, angleOf(eighths), run + (i === legs.length - 1 ? beyond : 0)));
  });
  return line;
}

/** A strip of card along a line. */
export function paintStrip(pen: Pen, line: readonly Point[], width: number): void {
  const path = polyline(line);
  pen.ctx.lineCap = 'butt';
  pen.ctx.lineJoin = 'miter';
  stroke(pen, path, 'rgba(0, 0, 0, 0.16)', width + 5);
  stroke(pen, path, CUT_EDGE, width);
  stroke(pen, path, repeated(pen, speckled(CARD, 9)), width - 2);
}

/** A template at its true size: corrugated card, with what is left of the box's red print and a marker's line. */
export const templateCard = memoByKey((card: Card, side: Side) => {
  const line = centreLine(card, side, CAR_LENGTH / 2);
  return drawing(boundingBox(line, CAR_WIDTH), (pen) => {
    const path = polyline(line);
    const [from, to] = line.slice(-2) as [Point, Point];
    paintStrip(pen, line, CAR_WIDTH);
    stroke(pen, path, 'rgba(192, 57, 43, 0.8)', CAR_WIDTH - 6, [4, 4]);
    stroke(pen, path, repeated(pen, speckled(CARD, 9)), CAR_WIDTH - 12);
    stroke(pen, path, 'rgba(110, 70, 25, 0.13)', CAR_WIDTH - 2, [2, 4]);
    pen.ctx.lineCap = 'round';
    stroke(pen, polyline([...line.slice(0, -1), towards(to, bearing(to, from), 10)]), MARKER, 1.8, [7, 6]);
    placed(pen, to, bearing(from, to), () => stroke(pen, new Path2D('M-17 -8L-7 0L-17 8'), MARKER, 2.4));
  });
});

export const TOKEN = 17;

export interface TokenStyle {
  readonly icon: readonly Point[] | string;
  /** A colour that warns of what the move meets. */
  readonly rim?: string | undefined;
  readonly chosen: boolean;
}

/** A disc of card to pick, with its template drawn small on it, the way that the car faces. */
export function paintToken(pen: Pen, at: Point, angle: number, { icon, rim, chosen }: TokenStyle): void {
  const [face, ink] = chosen ? [MARKER, PALE_CARD] : [PALE_CARD, MARKER];
  fill(pen, circle([at[0] + 1.5, at[1] + 3], TOKEN + 1), SHADE);
  fill(pen, circle(at, TOKEN), face);
  stroke(pen, circle(at, TOKEN - 1), rim ?? (chosen ? ink : CUT_EDGE), rim ? 4 : 2);
  if (typeof icon === 'string') {
    write(pen, icon, at, 18, ink);
    return;
  }
  const box = boundingBox(icon);
  const [x, y] = middleOf(box);
  const shrink = 19 / Math.hypot(box.right - box.left, box.bottom - box.top);
  const small = icon.map((point) => between([0, 0], [point[0] - x, point[1] - y], shrink));
  placed(pen, at, angle, () => {
    pen.ctx.lineCap = 'round';
    pen.ctx.lineJoin = 'round';
    stroke(pen, polyline(small), ink, 2.6);
    placed(pen, small.at(-1)!, bearing(small.at(-2)!, small.at(-1)!), () =>
      fill(pen, new Path2D('M-4 -5L4 0L-4 5Z'), ink),
    );
  });
}

import type { Point } from '@hairpin/shared/geometry/point';
import { boundingBox } from '../scene/box';
import { bearing } from '../scene/motion';
import type { BoardLine } from '../scene/props';
import type { Drawing, Pen } from '../scene/scene';
import { circle, cross, drawing, fill, pill, placed, polyline, rounded, stroke } from './pen';

function paintLine(pen: Pen, { colour, style = 'solid', marks, ghost, label }: BoardLine, points: Point[]): void {
  const { ctx, px } = pen;
  const last = points.at(-1)!;
  ctx.globalAlpha = style === 'highlight' ? 0.35 : 1;
  const width = style === 'highlight' ? Math.max(22, 8 * px) : 2.5 * px;
  stroke(pen, polyline(points), colour, width, style === 'dashed' ? [6 * px, 6 * px] : []);
  ctx.globalAlpha = 1;
  for (const point of points) {
    if (marks === 'dot') fill(pen, circle(point, 4 * px), colour);
    else if (marks === 'ring') stroke(pen, circle(point, 7 * px), colour, 2.5 * px);
    else if (marks === 'cross') stroke(pen, cross(point, 6 * px), colour, 3 * px);
  }
  if (ghost) {
    placed(pen, last, bearing(points.at(-2) ?? last, last), () => {
      const body = rounded([0, 0], 72, 36, 13);
      stroke(pen, body, colour, 1.5 * px);
      ctx.globalAlpha = 0.3;
      fill(pen, body, colour);
      fill(pen, rounded([-4, 0], 32, 26, 7), colour);
    });
  }
  if (label) pill(pen, label, [last[0], last[1] - 21 * px], colour);
}

export const drawLines = (lines: readonly BoardLine[], unit: number): Drawing[] =>
  lines
    .filter(({ points }) => points.length > 0)
    .map((line) => {
      const points = line.points.map(([x, y]): Point => [x * unit, y * unit]);
      const spill = line.label ? 32 + 4 * line.label.length : 4;
      return drawing(boundingBox(points, line.ghost ? 42 : 12), (pen) => paintLine(pen, line, points), spill);
    });

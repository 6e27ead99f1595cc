import { inMillimetres, SQUARE } from '@hairpin/shared/geometry/point';
import type { Track } from '@hairpin/shared/track/track';
import { edgeIn, isFarMaze, paintFarMaze } from '../art/edge';
import { paintArrows, paintFinish } from '../art/markings';
import { circle, drawing, fill, fillArea, memoByKey, repeated, speckled, stroke, swatch } from '../art/pen';
import { paintScenery } from '../art/scenery';
import { EVERYWHERE } from '../scene/box';
import { mix } from '../scene/colours';
import { clamp } from '../scene/motion';
import type { Drawing, Pen } from '../scene/scene';
import { inksOf } from './inks';
import { paintMarginDoodles } from './margin-doodles';

const ARROW = 'M-40 1Q0 -2 38 0M18 -14Q28 -5 39 0Q27 6 19 15';
const BOLD_EVERY = 5;

const hatching = memoByKey((ink: string, gap: number) =>
  swatch(gap * 8, (ctx) => {
    ctx.strokeStyle = ink;
    ctx.lineWidth = Math.max(0.8, gap / 9);
    for (let x = 0; x <= gap * 16; x += gap) {
      ctx.moveTo(x + 1, -1);
      ctx.lineTo(x - gap * 8 - 1, gap * 8 + 1);
    }
    ctx.stroke();
  }),
);

/** Lines are put on whole pixels, or they would vary in weight across the page. */
function paintGrid(pen: Pen): void {
  const { ctx, area, px } = pen;
  const inks = inksOf(pen);
  const pixelsPerMm = ctx.getTransform().a;
  const width = Math.max(1, Math.floor(pixelsPerMm * px)) / pixelsPerMm;
  const snap = (dist: number): number => Math.round((dist - width / 2) * pixelsPerMm) / pixelsPerMm;
  let step = SQUARE;
  while (step / px < 5) step *= BOLD_EVERY;
  const rule = (from: number, to: number, line: (at: number) => void): void => {
    for (let n = Math.floor(from / step); n * step <= to + width; n++) {
      ctx.fillStyle = n % BOLD_EVERY === 0 ? inks.boldGrid : inks.grid;
      line(snap(n * step));
    }
  };
  rule(area.left, area.right, (x) => ctx.fillRect(x, area.top, width, area.bottom - area.top));
  rule(area.top, area.bottom, (y) => ctx.fillRect(area.left, y, area.right - area.left, width));
}

function paintPage(pen: Pen, track: Track): void {
  const { ctx, area, px } = pen;
  const inks = inksOf(pen);
  if (isFarMaze(track, pen)) {
    paintFarMaze(pen, track, inks.paper, mix(inks.outside, inks.ink, 0.35));
    paintFinish(pen, track, inks.ink, inks.paper);
    return;
  }
  const { road, outline } = edgeIn(track, area, SQUARE + 4 * px);
  const gap = Math.round(clamp(15 / px, 5, 12) * ctx.getTransform().a * px);
  fillArea(pen, repeated(pen, speckled(inks.outside, 4)));
  fillArea(pen, repeated(pen, hatching(inks.faintHatch, gap)));
  stroke(pen, outline, repeated(pen, hatching(inks.hatch, gap)), 1.3 * SQUARE);
  fill(pen, road, repeated(pen, speckled(inks.paper, 3)));
  paintGrid(pen);
  paintScenery(pen, track, (index, room) => paintMarginDoodles(pen, track.name, index, room));
  paintArrows(pen, track, ARROW, inks.pencil, Math.max(3, 1.2 * px));
  ctx.save();
  ctx.clip(road);
  ctx.globalAlpha = 0.85;
  paintFinish(pen, track, inks.ink, inks.paper);
  ctx.restore();
  if (!track.circuit) {
    for (const point of track.startRows[0] ?? []) stroke(pen, circle(inMillimetres(point), 9), inks.pencil, 1.5 * px);
  }
  stroke(pen, outline, inks.ink, clamp(6, 1.2 * px, 3.2 * px));
}

/** A page of graph paper with the track inked on it. */
export const graphPaper = (track: Track): Drawing => drawing(EVERYWHERE, (pen) => paintPage(pen, track));

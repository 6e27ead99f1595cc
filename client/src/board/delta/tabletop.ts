import { type Point, SQUARE } from '@hairpin/shared/geometry/point';
import type { Track } from '@hairpin/shared/track/track';
import { edgeIn, isFarMaze, paintFarMaze } from '../art/edge';
import { paintArrows, paintFinish } from '../art/markings';
import { drawing, fill, fillArea, placed, polyline, repeated, speckled, stroke } from '../art/pen';
import { paintScenery } from '../art/scenery';
import { EVERYWHERE } from '../scene/box';
import { mix } from '../scene/colours';
import { noise } from '../scene/motion';
import type { BoardTheme, Drawing, Pen } from '../scene/scene';
import { paintClutter } from './clutter';
import { angleOf } from './placement';

const DAY = {
  wood: '#dbb17c',
  grain: '#9c6a35',
  grass: '#5d9e4c',
  asphalt: '#4b4f58',
  white: '#f6f3ea',
  red: '#d93a32',
};

const NIGHT: typeof DAY = {
  wood: '#40291c',
  grain: '#1a0e08',
  grass: '#2c5a34',
  asphalt: '#363a43',
  white: '#d5d3cc',
  red: '#b9322d',
};

export const tabletopColours = ({ dark }: Pick<BoardTheme, 'dark'>): typeof DAY => (dark ? NIGHT : DAY);

const PLANK = 260;
const PLANK_LENGTH = 2300;
const GRAIN_LINES = 12;
const GRAIN_STEP = 40;
const KERB = 15;
const KERB_BLOCK = 30;
const VERGE = 52;

function paintPlank(pen: Pen, plank: number): void {
  const { ctx, area, px } = pen;
  const { wood, grain } = tabletopColours(pen);
  const top = plank * PLANK;
  const offset = noise(plank) * PLANK_LENGTH;
  for (let n = Math.floor((area.left - offset) / PLANK_LENGTH); n * PLANK_LENGTH + offset < area.right; n++) {
    const left = n * PLANK_LENGTH + offset;
    ctx.fillStyle = mix(wood, grain, noise(plank, n) * 0.24);
    ctx.fillRect(left + 1.5, top + 1, PLANK_LENGTH - 1.5, PLANK - 2);
  }
  if (px > 8) return;
  const first = Math.floor(area.left / GRAIN_STEP) - 1;
  const length = Math.ceil((area.right - area.left) / GRAIN_STEP) + 4;
  for (let line = 0; line < GRAIN_LINES; line++) {
    const jitter = noise(plank, line + 0.5);
    const y = top + 22 + ((line + jitter * 0.9) * (PLANK - 44)) / GRAIN_LINES;
    if (y < area.top - 30 || y > area.bottom + 30) continue;
    const points = Array.from({ length }, (_, i): Point => {
      const x = (first + i) * GRAIN_STEP;
      return [x, y + 12 * Math.sin(x / 370 + plank * 2 + line * 0.35) + 4 * Math.sin(x / 115 + jitter * 6)];
    });
    ctx.globalAlpha = 0.08 + jitter * 0.13;
    stroke(pen, polyline(points), grain, 1 + noise(line, plank) ** 3 * 7);
  }
  ctx.globalAlpha = 1;
}

function paintTabletop(pen: Pen, track: Track): void {
  const { ctx, area, px } = pen;
  const { wood, grain, grass, asphalt, white, red } = tabletopColours(pen);
  if (isFarMaze(track, pen)) {
    paintFarMaze(pen, track, asphalt, wood);
    return;
  }
  fillArea(pen, mix(wood, grain, 0.75));
  for (let plank = Math.floor(area.top / PLANK); plank * PLANK < area.bottom; plank++) paintPlank(pen, plank);

  paintScenery(pen, track, (index, room) => paintClutter(pen, index, room - VERGE));

  const { road, runs, outline } = edgeIn(track, area, VERGE + SQUARE / 2);
  placed(pen, [3, 6], 0, () => stroke(pen, outline, 'rgba(20, 10, 0, 0.25)', 2 * VERGE + 4));
  stroke(pen, outline, repeated(pen, speckled(grass, 13)), 2 * VERGE);
  stroke(pen, outline, white, 2 * KERB);
  ctx.lineCap = 'butt';
  for (const { path, from } of runs) {
    ctx.lineDashOffset = from;
    stroke(pen, path, red, 2 * KERB, [KERB_BLOCK, KERB_BLOCK]);
  }
  fill(pen, road, repeated(pen, speckled(asphalt, 8)));

  ctx.lineJoin = 'miter';
  paintArrows(pen, track, 'M-26 -22L-6 0L-26 22M4 -22L24 0L4 22', 'rgba(255, 255, 255, 0.16)', 9);
  const place = new Path2D('M26 -26H47V26H26');
  for (const { at, heading } of track.grid) {
    placed(pen, at, angleOf(heading), () => stroke(pen, place, 'rgba(255, 255, 255, 0.5)', Math.max(2.5, px)));
  }
  ctx.clip(road);
  paintFinish(pen, track, '#1b1d22', white);
}

/** An asphalt mat with kerbs and a felt verge, on a wooden table. */
export const tabletop = (track: Track): Drawing => drawing(EVERYWHERE, (pen) => paintTabletop(pen, track));

import type { Point } from '@hairpin/shared/geometry/point';
import { circle, fill, placed, polyline, stroke, write } from '../art/pen';
import { noise, towards } from '../scene/motion';
import type { Pen } from '../scene/scene';
import { inksOf } from './inks';

const TREES = [
  'M-5 16V36M5 16V36M-16 36H17M-14 16Q-34 14 -28 -4Q-34 -24 -14 -26Q-2 -44 14 -27Q35 -25 28 -4Q35 15 14 16Q0 22 -14 16Z',
  'M0 24V38M-13 38H13M0 -42L-15 -17H-7L-22 4H-11L-28 24H28L11 4H22L7 -17H15Z',
];
const TUFT = 'M-9 0l-4 -11M-2 0V-15M5 0l5 -12';
const STAND = 'M-72 42V-6H72V42ZM-72 18H72M-68 -6V-36M68 -6V-36M-82 -36L-64 -58H64L82 -36ZM0 -58V-84l24 8l-24 8';
const NOUGHTS_AND_CROSSES =
  'M-16 -46L-18 47M17 -47L16 45M-47 -15L46 -17M-46 17L47 15M-41 -40l17 17m0 -17l-17 17M-9 -8l17 17m0 -17l-17 17M24 23l17 17m0 -17l-17 17M-48 -50L50 47';

function sketch(pen: Pen, path: Path2D, wash?: string): void {
  if (wash) fill(pen, path, wash);
  stroke(pen, path, inksOf(pen).pencil, Math.max(2.6, pen.px));
}

function paintTitle(pen: Pen, name: string, room: number): void {
  pen.ctx.font = `800 100px ${pen.font}`;
  const long = pen.ctx.measureText(name).width / 100;
  const size = Math.min(64, (room * 1.55) / long);
  const half = (long * size) / 2;
  pen.ctx.transform(1, -0.06, -0.12, 1, 0, 0);
  stroke(pen, new Path2D(`M${-half} ${size / 8}H${half}`), 'rgba(255, 214, 40, 0.3)', size * 0.7);
  pen.ctx.globalAlpha = 0.75;
  write(pen, name, [0, 0], size, inksOf(pen).ink);
  sketch(
    pen,
    new Path2D(`M${-half} ${size * 0.75}Q0 ${size * 0.55} ${half} ${size * 0.7}L${-half / 2} ${size * 0.92}`),
  );
}

function paintStand(pen: Pen): void {
  sketch(pen, new Path2D(STAND), 'rgba(230, 90, 70, 0.12)');
  for (let head = 0; head < 14; head++) {
    sketch(pen, circle([-56 + (head % 7) * 18 + noise(head) * 5, head < 7 ? -14 : 9], 6));
  }
}

function paintCupRing(pen: Pen): void {
  for (let ring = 0; ring < 3; ring++) {
    const points = Array.from({ length: 50 - ring * 12 }, (_, i) =>
      towards([ring * 3, -ring * 2], ring * 2 + i / 8, 88),
    );
    stroke(pen, polyline(points), 'rgba(160, 105, 45, 0.11)', 9 - ring * 2);
  }
}

/** The track's name and pencil sketches, in the space round the track. */
export function paintMarginDoodles(pen: Pen, name: string, index: number, room: number): void {
  if (index === 0) paintTitle(pen, name, room);
  else if (index === 2 && room > 130) paintStand(pen);
  else if (index === 5 && room > 130) paintCupRing(pen);
  else if (index === 7) {
    sketch(pen, new Path2D(NOUGHTS_AND_CROSSES));
    for (const at of [
      [32, -32],
      [-33, 0],
    ] as Point[])
      sketch(pen, circle(at, 9));
  } else if (index % 2 === 1) {
    const trees: Point[] =
      room > 140
        ? [
            [-46, -14],
            [30, -30],
            [6, 44],
          ]
        : [[0, 0]];
    trees.forEach((at, n) => {
      const tree = new Path2D(TREES[Math.round(noise(index, n))]);
      placed(pen, at, noise(n, index) * 0.14 - 0.07, () => sketch(pen, tree, 'rgba(90, 170, 90, 0.16)'));
    });
  } else sketch(pen, new Path2D(TUFT));
}

import type { Point } from '@hairpin/shared/geometry/point';
import { circle, fill, placed, rounded, stroke } from '../art/pen';
import { mix } from '../scene/colours';
import { noise, towards } from '../scene/motion';
import type { Pen } from '../scene/scene';

const SHADE = 'rgba(25, 12, 0, 0.26)';

/** At night the lamp is on the road, and the rest of the table is dim. */
const lit = ({ dark }: Pen, colour: string): string => (dark ? mix(colour, '#17110d', 0.42) : colour);

function solid(pen: Pen, path: Path2D, colour: string, height = 0): void {
  if (height > 0) placed(pen, [height * 0.55, height], 0, () => fill(pen, path, SHADE));
  fill(pen, path, lit(pen, colour));
}

function paintPizza(pen: Pen): void {
  solid(pen, circle([0, 0], 100), '#f7f4ec', 7);
  stroke(pen, circle([0, 0], 93), lit(pen, '#4f86c6'), 3);
  solid(pen, circle([0, 0], 78), '#ebe6d9');
  pen.ctx.rotate(-0.6);
  solid(pen, new Path2D('M-84 0L56 -58Q86 0 56 58Z'), '#cf4526', 3);
  solid(pen, new Path2D('M-82 0L44 -50Q52 -30 56 -16Q52 4 57 18Q50 36 44 50Z'), '#f8cf5e');
  stroke(pen, new Path2D('M56 -54Q84 0 56 54'), lit(pen, '#d89a4e'), 17);
  for (const at of [
    [-34, 2],
    [2, -15],
    [12, 19],
    [37, -22],
    [40, 14],
  ] as Point[]) {
    solid(pen, circle(at, 10), '#bd3a26');
    solid(pen, circle([at[0] + 3, at[1] - 2], 2), '#e58a66');
    solid(pen, rounded([at[0] - 15, at[1] + 5], 7, 4, 2), '#4c8c3a');
  }
}

function paintMug(pen: Pen): void {
  solid(pen, rounded([54, 0], 44, 16, 8), '#2f74b8', 10);
  solid(pen, circle([0, 0], 46), '#3d86cc', 14);
  solid(pen, circle([0, 0], 40), '#f2eee4');
  solid(pen, circle([1, 2], 35), '#6a3d1f');
  stroke(pen, new Path2D('M-24 -8Q-20 -22 -6 -25'), 'rgba(255, 255, 255, 0.3)', 4);
}

function paintPencil(pen: Pen): void {
  pen.ctx.rotate(0.5);
  solid(pen, new Path2D('M-70 -5H58L78 0L58 5H-70Z'), '#ecd2a6', 4);
  solid(pen, rounded([-6, 0], 128, 10, 0), '#f0b323');
  solid(pen, rounded([-6, 3.3], 128, 3.4, 0), '#d1931a');
  solid(pen, rounded([-72, 0], 16, 10, 3), '#e98a8a');
  solid(pen, rounded([-63, 0], 9, 10.6, 0), '#b9bec8');
  solid(pen, new Path2D('M71 -1.8L78 0L71 1.8Z'), '#2a2d36');
}

function paintTree(pen: Pen, at: Point, size: number): void {
  ['#2f6f38', '#418a42', '#5ea74f'].forEach((green, tier) => {
    const crown = new Path2D();
    const radius = size * (1 - tier * 0.29);
    const middle: Point = [at[0] - tier * 2, at[1] - tier * 3];
    crown.addPath(circle(middle, radius * 0.7));
    for (let n = 0; n < 7; n++)
      crown.addPath(circle(towards(middle, n * 0.9 + tier + size, radius * 0.62), radius * 0.4));
    solid(pen, crown, green, tier === 0 ? 12 : 0);
  });
}

function paintTyres(pen: Pen): void {
  for (const [n, colour] of ['#d93a32', '#f6f3ea', '#30333b'].entries()) {
    const at = towards([0, 0], n * 2.1, 14);
    solid(pen, circle(at, 11.5), colour, 5);
    solid(pen, circle(at, 5.5), '#15161a');
  }
}

function paintCones(pen: Pen): void {
  for (const at of [
    [-24, 6],
    [0, -4],
    [25, 3],
  ] as Point[]) {
    solid(pen, rounded(at, 17, 17, 3), '#d95f12', 4);
    for (const [n, colour] of ['#ff8a30', '#f6f3ea', '#ff8a30'].entries()) solid(pen, circle(at, 7 - n * 2.1), colour);
  }
}

/** Model scenery and household objects, in the space round the track. */
export function paintClutter(pen: Pen, index: number, room: number): void {
  if (index === 0 && room > 105) paintPizza(pen);
  else if (index % 20 === 2 && room > 80) paintMug(pen);
  else if (index === 4 && room > 80) paintPencil(pen);
  else if (room > 90)
    for (let n = 0; n < 3; n++) paintTree(pen, towards([0, 0], index + n * 2.2, 42), 27 + noise(index, n) * 15);
  else if (index % 3 === 0) paintTree(pen, [0, 0], 32);
  else if (index % 3 === 1) paintTyres(pen);
  else paintCones(pen);
}

import type { Colour } from '@hairpin/shared/engine/setup';
import type { DeltaEntrant } from '@hairpin/shared/games/delta/state';
import type { CarModel, Damage } from '@hairpin/shared/games/delta/tables/cars';
import type { PaintJob } from '@hairpin/shared/games/delta/tables/paint';
import type { Point } from '@hairpin/shared/geometry/point';
import { circle, drawing, fill, memoByKey, placed, polyline, rounded, spriteArt, stroke, write } from '../art/pen';
import { CAR_SHAPES } from '../cars/models';
import { BLACK, carParts, mirrored, ROUNDEL, WHITE } from '../cars/parts';
import type { Box } from '../scene/box';
import { colourOf, mix, textOn } from '../scene/colours';
import { noise, towards } from '../scene/motion';
import type { Drawing, Pen } from '../scene/scene';
import { DIE } from './placement';

const CAR_BOX: Box = { left: -50, top: -30, right: 50, bottom: 30 };

export const outlineOf = (model: CarModel): Path2D => new Path2D(mirrored(CAR_SHAPES[model].body));

const paintedCar = memoByKey((model: CarModel, colour: Colour, paint: PaintJob | undefined) =>
  drawing(CAR_BOX, (pen) => {
    const { globalAlpha } = pen.ctx;
    for (const part of carParts(model, colour, paint)) {
      const path = new Path2D(part.d);
      pen.ctx.globalAlpha = globalAlpha * (part.opacity ?? 1);
      if (part.fill) fill(pen, path, part.fill);
      if (part.stroke) stroke(pen, path, part.stroke, part.width ?? 1);
    }
  }),
);

export const carArt = ({ car, colour }: DeltaEntrant): Drawing => paintedCar(car.model, colour, car.paint);

export const shadow = memoByKey((model: CarModel) =>
  drawing(CAR_BOX, (pen) => {
    for (const spread of [11, 7, 3]) stroke(pen, outlineOf(model), 'rgba(0, 0, 0, 0.09)', spread);
    fill(pen, outlineOf(model), 'rgba(0, 0, 0, 0.4)');
  }),
);

export const roundel = memoByKey((number: number) =>
  spriteArt(ROUNDEL + 2, (pen) => {
    fill(pen, circle([0, 0], ROUNDEL), WHITE);
    write(pen, String(number), [0, 0], number > 9 ? 11 : 14, BLACK);
  }),
);

/** Pips by their place in a 3 x 3 grid, for each face. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

export const gearDie = memoByKey((colour: Colour, gear: number) =>
  spriteArt(DIE * 0.8, (pen) => {
    const coat = colourOf(colour);
    fill(pen, rounded([1.6, 3], DIE + 1, DIE + 1, 5), 'rgba(0, 0, 0, 0.3)');
    fill(pen, rounded([0.4, 1.3], DIE, DIE, 4), mix(coat, BLACK, 0.45));
    fill(pen, rounded([0, 0], DIE, DIE, 4), coat);
    stroke(pen, rounded([0, 0], DIE - 1, DIE - 1, 3.6), 'rgba(255, 255, 255, 0.35)', 1);
    if (gear === 0) write(pen, '0', [0, 0], 15, textOn(colour));
    for (const place of [...(PIPS[gear] ?? '')].map(Number)) {
      fill(pen, circle([((place % 3) - 1) * 4.9, (Math.floor(place / 3) - 1) * 4.9], 1.9), textOn(colour));
    }
  }),
);

function paintCrack(pen: Pen, at: Point, size: number, ink: string): void {
  for (let ray = 0; ray < 7; ray++) {
    const angle = ray * 0.9 + noise(ray, at[0]);
    const kink = towards(at, angle, size * 0.5);
    stroke(pen, polyline([at, kink, towards(kink, angle + noise(ray, at[1]) - 0.5, size * 0.5)]), ink, 0.7);
  }
}

const damageMarks = memoByKey((model: CarModel, wheel: number, engine: number, crew: number) =>
  drawing(CAR_BOX, (pen) => {
    const { axles, mirrorAt } = CAR_SHAPES[model];
    for (let n = 0; n < wheel; n++) {
      const side = n % 2 ? -1 : 1;
      placed(pen, [axles[n % 3 ? 0 : 1], 19 * side], 0.45, () => {
        fill(pen, rounded([0, 0], 14, 7, 2), BLACK);
        stroke(pen, new Path2D(`M-4 ${2.6 * side}H4`), '#c5c9d2', 1.4);
      });
      stroke(pen, new Path2D(`M-14 ${16 * side}l7 -2l5 2.6l8 -2.4l6 1.6`), '#e4e6ea', 1);
    }
    for (let n = 0; n < engine; n++) {
      const at: Point = [30 - n * 3, n % 2 ? 7 : -5];
      for (const radius of [9, 6.5, 4]) fill(pen, circle(at, radius), 'rgba(15, 12, 10, 0.4)');
      paintCrack(pen, at, 7, '#ff9a3d');
    }
    for (let n = 0; n < crew; n++) paintCrack(pen, [mirrorAt + 3, n % 2 ? -5 : 5], 7, '#ffffff');
  }),
);

/** Bent wheels, a scorched bonnet and cracked glass: one for each token. */
export const damageArt = (model: CarModel, { wheel, engine, crew }: Damage): Drawing =>
  damageMarks(model, wheel, engine, crew);

/** A car on its roof. */
export const underside = memoByKey((model: CarModel, colour: Colour) =>
  drawing(CAR_BOX, (pen) => {
    const [rear, front] = CAR_SHAPES[model].axles;
    fill(pen, outlineOf(model), mix(colourOf(colour), BLACK, 0.3));
    fill(pen, rounded([0, 0], 70, 27, 6), '#31343c');
    stroke(pen, new Path2D(`M${rear} -17V17M${front} -17V12M${rear} 0H${front}M14 6H-12l-6 3H-39`), '#9aa0ab', 2);
    fill(pen, rounded([front, 0], 15, 13, 2), '#686e7a');
    for (const at of [
      [rear, -16],
      [rear, 16],
      [front, -16],
    ] as const)
      fill(pen, rounded(at, 14, 8, 2.5), BLACK);
  }),
);

import { COLOURS, type Colour } from '@hairpin/shared/engine/setup';
import type { Point } from '@hairpin/shared/geometry/point';
import { circle, drawing, fill, memoByKey, placed, polyline, rounded, spriteArt, stroke, write } from '../art/pen';
import { boundingBox } from '../scene/box';
import { colourOf, mix, textOn } from '../scene/colours';
import { bearing, between, noise, towards } from '../scene/motion';
import type { Drawing, Pen } from '../scene/scene';
import { ballpoint, inksOf } from './inks';

/** Corners, the angle of the first, and the radius of each in turn: one badge shape for each colour. */
const SHAPES: readonly (readonly [number, number, ...number[]])[] = [
  [24, 0, 1],
  [4, 45, 1.25],
  [3, -90, 1.45],
  [4, 0, 1.3],
  [6, 0, 1.1],
  [10, -90, 1.42, 0.82],
  [3, 90, 1.45],
  [5, -90, 1.16],
];

function badgeShape(colour: Colour, at: Point, radius: number): Path2D {
  const [corners, first, ...radii] = SHAPES[COLOURS.indexOf(colour)]!;
  const corner = (_: unknown, i: number): Point =>
    towards(at, (first / 360 + i / corners) * 2 * Math.PI, radius * radii[i % radii.length]!);
  return polyline(Array.from({ length: corners }, corner), true);
}

const BODY = 'M-33 -8Q-20 -9 -14 -14H4Q12 -7 38 -4Q42 0 38 4Q12 7 4 14H-14Q-20 9 -33 8Z';

/** A racing car in felt pen, nose to the right. */
export const doodledCar = memoByKey((colour: Colour) =>
  spriteArt(48, (pen) => {
    const { ink, pencil } = inksOf(pen);
    const paint = colourOf(colour);
    stroke(pen, new Path2D('M-24 -16V16M24 -14V14'), pen.dark ? pencil : ink, 2.5);
    for (const side of [-1, 1]) {
      for (const tyre of [rounded([-24, 17 * side], 16, 9, 3), rounded([24, 14.5 * side], 13, 7, 3)]) {
        fill(pen, tyre, '#161c2e');
        stroke(pen, tyre, pen.dark ? pencil : ink, 1.5);
      }
    }
    for (const part of [rounded([38, 0], 6, 27, 2), new Path2D(BODY), rounded([-38, 0], 8, 28, 2)]) {
      fill(pen, part, paint);
      stroke(pen, part, pen.dark ? mix(paint, '#ffffff', 0.6) : ink, 2);
    }
  }),
);

export const badge = memoByKey((colour: Colour, number: number) =>
  spriteArt(28, (pen) => {
    const shape = badgeShape(colour, [0, 0], 16);
    stroke(pen, shape, inksOf(pen).paper, 7);
    fill(pen, shape, colourOf(colour));
    stroke(pen, shape, inksOf(pen).ink, 2);
    write(pen, String(number), [0, 0], number > 9 ? 19 : 25, textOn(colour));
  }),
);

const penWidth = ({ px }: Pen): number => Math.max(1.3 * px, Math.min(4.5, 2.6 * px));

/** The length of `wetInk`, which is stretched behind a moving car. */
export const WET_INK = 50;

export const wetInk = memoByKey((colour: Colour) =>
  drawing({ left: 0, top: -12, right: WET_INK, bottom: 12 }, (pen) =>
    stroke(pen, new Path2D(`M0 0H${WET_INK}`), ballpoint(colour, pen), penWidth(pen)),
  ),
);

/** One move in ballpoint: a line that bows a little, as a hand's does, and a dot where it lands. */
export const trail = (colour: Colour, from: Point, to: Point): Drawing =>
  drawing(boundingBox([from, to], 12), (pen) => {
    const ink = ballpoint(colour, pen);
    const bow = towards(between(from, to, 0.5), bearing(from, to) + Math.PI / 2, noise(from[0], to[1]) * 8 - 4);
    pen.ctx.globalAlpha = 0.85;
    stroke(pen, new Path2D(`M${from}Q${bow} ${to}`), ink, penWidth(pen));
    pen.ctx.globalAlpha = 1;
    fill(pen, badgeShape(colour, to, penWidth(pen) * 1.7), ink);
  });

function paintScribble(pen: Pen, colour: Colour): void {
  const loops = Array.from({ length: 150 }, (_, i) => {
    const wander = towards([0, 0], i * 0.083, 11);
    return towards(wander, i * 0.47, 17 + 11 * Math.sin(i * 0.19) + 5 * Math.sin(i * 0.71));
  });
  stroke(pen, polyline(loops), ballpoint(colour, pen), penWidth(pen) * 0.75);
  for (let ray = 0; ray < 9; ray++) {
    const angle = ray * 0.7 + noise(ray) * 0.3;
    const line = [48, 58 + noise(ray, 3) * 14].map((dist) => towards([0, 0], angle, dist));
    stroke(pen, polyline(line), inksOf(pen).ink, penWidth(pen) * 0.7);
  }
  stroke(pen, circle([52, -46], 7), inksOf(pen).ink, 5);
}

export const scribble = memoByKey((colour: Colour) => spriteArt(80, (pen) => paintScribble(pen, colour)));

/** The skid off the road, and the scribble where it ends. */
export const crashMark = (colour: Colour, from: Point, to: Point): Drawing =>
  drawing(boundingBox([from, to], 80), (pen) => {
    const side = bearing(from, to) + Math.PI / 2;
    const skid = Array.from({ length: 41 }, (_, i) =>
      towards(between(from, to, i / 40), side, Math.sin(i * 0.8) * i * 0.3),
    );
    stroke(pen, polyline(skid), ballpoint(colour, pen), penWidth(pen));
    placed(pen, to, 0, () => paintScribble(pen, colour));
  });

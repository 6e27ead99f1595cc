import type { Colour } from '@hairpin/shared/engine/setup';
import type { CarModel } from '@hairpin/shared/games/delta/tables/cars';
import type { PaintJob } from '@hairpin/shared/games/delta/tables/paint';
import { colourOf, mix } from '../scene/colours';
import { CAR_SHAPES } from './models';

/** One shape of a car. The board and the lobby's pictures draw the same list. */
export interface CarPart {
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly opacity?: number;
}

export const BLACK = '#17191f';
export const WHITE = '#f8f6ef';
export const ROUNDEL = 8.6;

/** A half, and its reflection in the car's centre line. */
export const mirrored = (half: string): string =>
  half + half.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x, y) => `${x} ${-y}`);

const block = (x: number, y: number, long: number, wide: number): string =>
  `M${x} ${y}L${x + long} ${y}L${x + long} ${y + wide}L${x} ${y + wide}Z`;

const CHEQUERS = Array.from({ length: 12 }, (_, i) => block(-36 + i * 6, i % 2 ? -6 : 0, 6, 6)).join('');

function decals(paint: PaintJob, colour: Colour): CarPart[] {
  const trim = colour === 'yellow' ? BLACK : WHITE;
  switch (paint) {
    case 'plain':
      return [];
    case 'stripes':
      return [{ d: mirrored(block(-37, 1.2, 75.5, 5)), fill: trim }];
    case 'bonnet':
      return [{ d: mirrored('M10 0L10 11Q28 11 35.6 4.5L36.2 0'), fill: '#2a2d36' }];
    case 'flames':
      return [
        { d: mirrored('M37 0L35 10Q27 15 10 15.5Q22 13 24 10Q19 9 15 6Q22 7 26 4Q21 3 17 0'), fill: '#ffe14d' },
        { d: mirrored('M37 0L35.5 8Q30 11 25 11.5Q30 8 30 6Q28 3 26 0'), fill: '#ff5a1f' },
      ];
    case 'chequers':
      return [
        { d: block(-36, -6, 72, 12), fill: WHITE },
        { d: CHEQUERS, fill: BLACK },
      ];
    case 'bolt':
      return [{ d: 'M38 0L25 -9L26 -3L-37 -6L-37 3L22 9L21 3Z', fill: trim }];
  }
}

export function carParts(model: CarModel, colour: Colour, paint: PaintJob = CAR_SHAPES[model].paint): CarPart[] {
  const { body, cabin, roof, pillars, creases, vents, headlamps, tailLamps, wing, mirrorAt, axles } = CAR_SHAPES[model];
  const coat = colourOf(colour);
  const shade = mix(coat, '#10121a', 0.5);
  const light = mix(coat, '#ffffff', 0.16);
  const mirror = `M${mirrorAt + 2} 14L${mirrorAt + 0.6} 20.6L${mirrorAt - 1.6} 20.6L${mirrorAt - 1.4} 14Z`;
  return [
    { d: mirrored(axles.map((x) => block(x - 5.5, 14, 11, 5.2)).join('')), fill: BLACK, stroke: BLACK, width: 2 },
    { d: mirrored(mirror), fill: coat, stroke: shade, width: 0.6 },
    { d: mirrored(body), fill: coat, stroke: shade, width: 1.1 },
    // One flank in shadow and one in the light make the casting look round.
    { d: body, fill: '#000000', opacity: 0.1 },
    ...decals(paint, colour),
    { d: mirrored(cabin), fill: '#1b2837', stroke: shade, width: 0.6 },
    { d: cabin.replace(/ (?=[\d.])/g, ' -'), fill: '#8fc4ee', opacity: 0.3 },
    { d: mirrored(pillars), stroke: coat, width: 1.5 },
    { d: mirrored(roof), fill: light, stroke: light, width: 0.8 },
    { d: mirrored(creases), stroke: shade, width: 0.6, opacity: 0.6 },
    { d: 'M-30 -16Q-24 -17 -18 -16M19 -15.6Q25 -16.4 30 -15.2', stroke: '#ffffff', width: 1.2, opacity: 0.55 },
    { d: mirrored(vents), fill: BLACK },
    { d: mirrored(headlamps), fill: '#fff7cf', stroke: shade, width: 0.4 },
    { d: mirrored(tailLamps), fill: '#ff3b30', stroke: '#5c0d0d', width: 0.5 },
    ...(wing ? [{ d: mirrored(wing), fill: '#262932', stroke: '#555b69', width: 0.5 }] : []),
  ];
}

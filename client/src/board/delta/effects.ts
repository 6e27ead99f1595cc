import type { Colour } from '@hairpin/shared/engine/setup';
import type { Point } from '@hairpin/shared/geometry/point';
import { circle, drawing, fill, memoByKey, polyline, rounded, spriteArt, stroke } from '../art/pen';
import { BLACK } from '../cars/parts';
import { boundingBox } from '../scene/box';
import { colourOf } from '../scene/colours';
import { easeOut, noise, progress, towards } from '../scene/motion';
import type { BoardSprite, Drawing, Pen } from '../scene/scene';
import { onCar, type Placement } from './placement';

const SMOKE = '#e9e9ec';
export const SOOT = '#1d1b1b';

function paintPuff(pen: Pen, at: Point, radius: number, colour: string): void {
  const glow = pen.ctx.createRadialGradient(...at, radius * 0.25, ...at, radius);
  glow.addColorStop(0, colour);
  glow.addColorStop(1, `${colour}00`);
  fill(pen, circle(at, radius), glow);
}

export const puff = memoByKey((colour: string) => spriteArt(22, (pen) => paintPuff(pen, [0, 0], 20, colour)));

const star = (radius: number): Path2D =>
  polyline(
    Array.from({ length: 22 }, (_, i) =>
      towards([0, 0], (i * Math.PI) / 11, radius * (i % 2 ? 0.45 : 0.7 + noise(i) * 0.3)),
    ),
    true,
  );

const BANG = spriteArt(42, (pen) => {
  fill(pen, star(40), '#ff7a1a');
  fill(pen, star(29), '#ffd83d');
  fill(pen, star(15), '#fffbe6');
});

const shard = memoByKey((colour: string) =>
  spriteArt(7, (pen) => fill(pen, new Path2D('M-5 -2L5 -3L2 3L-3 2Z'), colour)),
);

export const LOOSE_WHEEL = spriteArt(10, (pen) => {
  fill(pen, circle([0, 0], 7.5), BLACK);
  fill(pen, rounded([0, 0], 7.5, 7.5, 3), '#b9bec8');
});

/** A flash and flying bits, as `t` runs from 0 to 1. */
export function impact(at: Point, t: number, size = 1, colour = '#ffd83d'): BoardSprite[] {
  if (t <= 0 || t >= 1) return [];
  const bits = Array.from({ length: 9 }, (_, i) => ({
    art: shard(colour),
    at: towards(at, i * 0.7, easeOut(t) * size * (35 + 45 * noise(i))),
    angle: i + t * 9,
    alpha: 1 - t ** 3,
  }));
  return [{ art: BANG, at, size: size * easeOut(progress(t, 0, 0.35)), alpha: 1 - progress(t, 0.4, 0.8) }, ...bits];
}

/** Puffs left along the way that something goes, which have all cleared by the time `t` is 1. */
export function smoke(source: (t: number) => Point, t: number, colour = SMOKE, size = 1, count = 8): BoardSprite[] {
  return Array.from({ length: count }, (_, i) => {
    const born = (i / count) * 0.7;
    const age = progress(t, born, Math.min(1, born + 0.5));
    const at = towards(source(born), i * 2.4, age * 16 * size);
    return { art: puff(colour), at, size: size * (0.5 + age), alpha: age > 0 ? 0.6 * (1 - age) : 0 };
  }).filter(({ alpha }) => alpha > 0);
}

const REAR_WHEELS: readonly Point[] = [
  [-25, -15],
  [-25, 15],
];
const FRONT_WHEELS = REAR_WHEELS.map(([x, y]): Point => [-x, y]);

const samples = (motion: (t: number) => Placement): Placement[] => Array.from({ length: 41 }, (_, i) => motion(i / 40));

/** Rubber left by the rear wheels, or by all four. */
export function skidMarks(motion: (t: number) => Placement, darkness: number, allWheels = false): Drawing {
  const placements = samples(motion);
  const lines = [...REAR_WHEELS, ...(allWheels ? FRONT_WHEELS : [])].map((wheel) =>
    placements.map((placement) => onCar(placement, wheel)),
  );
  return drawing(boundingBox(lines.flat(), 4), (pen) => {
    for (const line of lines) stroke(pen, polyline(line), `rgba(8, 8, 10, ${darkness})`, 4.5);
  });
}

/** A faint line in the car's colour, to show the way that it came. */
export function wake(motion: (t: number) => Placement, colour: Colour): Drawing {
  const line = samples(motion).map(({ at }) => at);
  return drawing(boundingBox(line, 4), (pen) => {
    pen.ctx.globalAlpha = 0.4;
    pen.ctx.lineCap = 'butt';
    stroke(pen, polyline(line), colourOf(colour), Math.max(2.5, 1.2 * pen.px));
  });
}

/** Chips of paint on the road, round a burn if the car was wrecked. */
export const debris = (at: Point, colour: Colour, burnt: boolean): Drawing =>
  drawing(boundingBox([at], 80), (pen) => {
    pen.ctx.globalAlpha = 0.2;
    for (let i = 0; burnt && i < 7; i++) paintPuff(pen, towards(at, i, 34 * noise(i, 4)), 36, '#0c0b0b');
    pen.ctx.globalAlpha = 0.85;
    for (let i = 0; i < (burnt ? 22 : 7); i++) {
      const spot = towards(at, i * 2.4 + at[0], (burnt ? 70 : 36) * Math.sqrt(noise(i, at[1])));
      const chip = [0, 2, 4].map((corner) => towards(spot, corner + i, 1.5 + 2.5 * noise(i, corner)));
      fill(pen, polyline(chip, true), i % 3 ? colourOf(colour) : '#c9d6e2');
    }
  });

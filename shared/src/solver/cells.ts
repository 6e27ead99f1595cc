import { SQUARE } from '../geometry/point';

const HALF = SQUARE / 2;

/**
 * Visits the cells, one square wide and centred on grid points, that a segment in millimetres passes through.
 * With `touching`, also those that it only meets at a side or a corner.
 */
export function eachCell(
  [ax, ay, bx, by]: readonly [number, number, number, number],
  touching: boolean,
  visit: (x: number, y: number) => void,
): void {
  const dx = bx - ax;
  const dy = by - ay;
  // All the figures are whole, so a half turns "less than" into "at most".
  const slack = touching ? 0.5 : 0;
  const across = HALF * (Math.abs(dx) + Math.abs(dy)) + slack;
  const first = (a: number, b: number): number => Math.floor((Math.min(a, b) - HALF - slack) / SQUARE) + 1;
  const last = (a: number, b: number): number => Math.ceil((Math.max(a, b) + HALF + slack) / SQUARE) - 1;
  const left = first(ax, bx);
  const right = last(ax, bx);
  for (let y = first(ay, by), bottom = last(ay, by); y <= bottom; y++) {
    let from = left;
    let to = right;
    if (dy !== 0) {
      const enters = ax + (dx * (y * SQUARE - HALF - ay)) / dy;
      const leaves = ax + (dx * (y * SQUARE + HALF - ay)) / dy;
      from = Math.max(from, first(enters, leaves) - 1);
      to = Math.min(to, last(enters, leaves) + 1);
    }
    for (let x = from; x <= to; x++) {
      if (Math.abs(dx * (y * SQUARE - ay) - dy * (x * SQUARE - ax)) < (across || 1)) visit(x, y);
    }
  }
}

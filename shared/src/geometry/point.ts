/** x runs right and y runs down, as on the screen. */
export type Point = readonly [x: number, y: number];

/** Rule geometry is in whole millimetres, so that every JavaScript engine gets the same result. */
export const SQUARE = 50;

/** Eighths of a turn, clockwise from east: 0 is east, 2 south, 4 west and 6 north. */
export type Heading = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7;

export interface Pose {
  readonly at: Point;
  readonly heading: Heading;
}

export const samePoint = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

export const inMillimetres = ([x, y]: Point): Point => [x * SQUARE, y * SQUARE];

/** Not Math.hypot, whose last digit differs between engines. */
export const length = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);

export const distance = (a: Point, b: Point): number => length(b[0] - a[0], b[1] - a[1]);

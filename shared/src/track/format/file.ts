import type { Point } from '../../geometry/point';

/** A road of steady width along a line, in squares. Racing runs from the first point towards the second. */
export interface CentreLine {
  readonly kind: 'line';
  /** A circuit's start line is at the first point. A sprint runs from the first point to the last. */
  readonly points: readonly Point[];
  readonly width: number;
  readonly closed: boolean;
  /** Whether the line is a curve through the points, or straight between them. */
  readonly smooth: boolean;
}

/** One character a square: `#` wall, `.` road, `S` start, `F` finish. */
export interface SquareMap {
  readonly kind: 'map';
  readonly rows: readonly string[];
}

/** A track as people draw, save and share it. */
export interface TrackFile {
  readonly format: 'hairpin-track';
  readonly version: 1;
  readonly name: string;
  readonly shape: CentreLine | SquareMap;
}

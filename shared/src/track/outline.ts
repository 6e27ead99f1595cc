import { SQUARE } from '../geometry/point';
import { roadOf, type Track } from './track';

/** The road as SVG path data, in millimetres, with a view box that leaves a square of margin. */
export function outlinePath(track: Track): { d: string; viewBox: string } {
  const { left, top, right, bottom } = roadOf(track).edges;
  return {
    d: track.edge.map((ring) => `M${ring.join(' ')}Z`).join(''),
    viewBox: `${left - SQUARE} ${top - SQUARE} ${right - left + 2 * SQUARE} ${bottom - top + 2 * SQUARE}`,
  };
}

import { SQUARE } from '../geometry/point';
import { roadOf, type Track } from './track';

/** Each point as a step from the last, which is half as much to send. */
const ringPath = (ring: readonly number[]): string =>
  `M${ring[0]} ${ring[1]}l${ring
    .slice(2)
    .map((value, i) => value - ring[i]!)
    .join(' ')}Z`;

/** The road as SVG path data, in millimetres, with a view box that leaves a square of margin. */
export function outlinePath(track: Track): { d: string; viewBox: string } {
  const { left, top, right, bottom } = roadOf(track).edges;
  return {
    d: track.edge.map(ringPath).join(''),
    viewBox: `${left - SQUARE} ${top - SQUARE} ${right - left + 2 * SQUARE} ${bottom - top + 2 * SQUARE}`,
  };
}

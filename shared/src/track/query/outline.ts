import { SQUARE } from '../../geometry/point';
import type { Track } from '../track';
import { roadOf } from './road';

/** Millimetres that a thumbnail cannot show. */
const GRAIN = 5;

/** Coarse steps from point to point compress far better than exact positions. */
function ringPath(ring: readonly number[]): string {
  const coarse = ring.map((value) => Math.round(value / GRAIN) * GRAIN);
  const steps = coarse.slice(2).map((value, i) => value - coarse[i]!);
  return `M${coarse[0]} ${coarse[1]}l${steps.join(' ')}Z`;
}

/** The road as SVG path data, in millimetres, with a view box that leaves a square of margin. */
export function outlinePath(track: Track): { d: string; viewBox: string } {
  const { left, top, right, bottom } = roadOf(track).edges;
  return {
    d: track.edge.map(ringPath).join(''),
    viewBox: `${left - SQUARE} ${top - SQUARE} ${right - left + 2 * SQUARE} ${bottom - top + 2 * SQUARE}`,
  };
}

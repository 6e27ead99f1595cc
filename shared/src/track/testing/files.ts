import type { Point } from '../../geometry/point';
import type { CentreLine, TrackFile } from '../format/file';

const file = (shape: TrackFile['shape']): TrackFile => ({ format: 'hairpin-track', version: 1, name: 'Test', shape });

/** A circuit with straight sides, from "x,y x,y …" or from points. */
export function road(line: string | readonly Point[], style: Partial<CentreLine> = {}): TrackFile {
  const points = typeof line === 'string' ? line.split(' ').map((pair): Point => JSON.parse(`[${pair}]`)) : line;
  return file({ kind: 'line', points, width: 5.5, closed: true, smooth: false, ...style });
}

export const map = (...rows: string[]): TrackFile => file({ kind: 'map', rows });

import { distance, type Point } from '../../geometry/point';
import { memo } from '../../memo';
import { compileTrack } from '../compile/compile';
import { tidy } from '../compile/ease';
import { between, Polyline } from '../compile/polyline';
import type { CentreLine, TrackFile } from '../format/file';
import { USUAL_WIDTH } from '../format/limits';
import type { Track } from '../track';
import { DESIGNS, type Design, type Difficulty } from './designs';

export interface BuiltIn {
  readonly id: string;
  readonly file: TrackFile;
  readonly difficulty: Difficulty;
  readonly blurb: string;
  /** The laps that make a good race. */
  readonly laps: number;
}

/** A line whose corners are arcs of a circle. The first point stays where it is. */
function rounded(corners: readonly Point[], radius: number, closed: boolean): Point[] {
  const arcs = corners.flatMap((corner, i): Point[] => {
    if (i === 0 || (!closed && i === corners.length - 1)) return [corner];
    const [before, after] = [corners[i - 1]!, corners[(i + 1) % corners.length]!];
    const [into, out] = [distance(before, corner), distance(corner, after)];
    // The cosine of half the turn, which as a Bézier weight makes the arc a true circle.
    const weight = distance(between(corner, before, 1 / into), between(corner, after, 1 / out)) / 2;
    const cut = Math.min((radius * Math.sqrt(1 - weight * weight)) / weight, into / 2, out / 2);
    const [from, to] = [between(corner, before, cut / into), between(corner, after, cut / out)];
    return Array.from({ length: 17 }, (_, step) => {
      const t = step / 16;
      const [early, pull, late] = [(1 - t) * (1 - t), 2 * t * (1 - t) * weight, t * t];
      return between(between(from, to, late / (early + late)), corner, pull / (early + pull + late));
    });
  });
  return new Polyline(arcs, closed).every(2).map(tidy);
}

function builtIn(design: Design): BuiltIn {
  const { name, difficulty, blurb, laps = 1, line, radius, width = USUAL_WIDTH, closed = true } = design;
  const corners = line.split(' ').map((pair) => pair.split(',').map(Number) as unknown as Point);
  const points = radius ? rounded(corners, radius, closed) : corners;
  const shape: CentreLine = { kind: 'line', points, width, closed, smooth: radius !== undefined };
  const file: TrackFile = { format: 'hairpin-track', version: 1, name, shape };
  return { id: name.toLowerCase().replaceAll(' ', '-'), file, difficulty, blurb, laps };
}

/** The default comes first. */
export const BUILT_IN: readonly BuiltIn[] = DESIGNS.map(builtIn);

const compiled: (file: TrackFile) => Track = memo(compileTrack);

export function builtInTrack(id: string): Track | undefined {
  const found = BUILT_IN.find((entry) => entry.id === id);
  return found && compiled(found.file);
}

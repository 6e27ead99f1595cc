import type { Point } from '../geometry/point';
import { memo } from '../memo';
import { compileTrack } from './compile';
import type { CentreLine, TrackFile } from './file';
import { USUAL_WIDTH } from './limits';
import type { Track } from './track';

export type Difficulty = 'easy' | 'medium' | 'hard';

export interface BuiltIn {
  readonly id: string;
  readonly file: TrackFile;
  readonly difficulty: Difficulty;
  readonly blurb: string;
  /** The laps that make a good race. */
  readonly laps: number;
}

interface Design extends Partial<Pick<CentreLine, 'width' | 'closed' | 'smooth'>> {
  readonly name: string;
  readonly difficulty: Difficulty;
  readonly blurb: string;
  readonly laps?: number;
  /** The centre line, as "x,y x,y …" in squares. */
  readonly line: string;
}

const DESIGNS: readonly Design[] = [
  {
    name: 'Pizza Box',
    difficulty: 'medium',
    blurb: 'A bit of everything: a straight, a sweeper, a chicane and the hairpin.',
    line: '14,0 30,0 36,6 36,18 31,23 26,23 22,19 22,13 13,13 9,17 9,22 0,22 0,5 5,0',
  },
  {
    name: 'Teacup',
    difficulty: 'easy',
    blurb: 'Short, wide and forgiving. Learn to brake here.',
    width: 6.5,
    smooth: true,
    line: '12,0 16,0 20,0 26,3 28,9 24,15 16,17 6,16 0,12 -1,5 3,1 8,0',
  },
  {
    name: 'Pretzel',
    difficulty: 'medium',
    blurb: 'A figure of eight. Look both ways at the crossing.',
    smooth: true,
    line: '12,0 16,1 21,6 26,12 32,19 40,23 48,20 51,12 48,4 40,1 32,5 26,12 20,19 12,23 4,20 0,12 2,4 7,0',
  },
];

function builtIn({ name, difficulty, blurb, laps = 1, line, ...style }: Design): BuiltIn {
  const points = line.split(' ').map((pair) => pair.split(',').map(Number) as unknown as Point);
  const shape: CentreLine = { kind: 'line', points, width: USUAL_WIDTH, closed: true, smooth: false, ...style };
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

import { termText } from '../../text/en/terms';
import { warningText as t } from '../../text/en/workshop/warnings';
import type { TrackFile } from '../format/file';
import { DELTA_WIDTH } from '../format/limits';
import { type Problem, TrackFault } from '../format/problem';
import { fieldSize, type Track } from '../track';
import { compileTrack } from './compile';

export interface Checked {
  /** Present exactly when there are no problems. */
  readonly track?: Track;
  readonly problems: readonly Problem[];
  readonly warnings: readonly string[];
}

const USUAL_FIELD = 4;

/** What is worth knowing about a track that can be raced. */
export function warningsFor({ shape }: TrackFile, track: Track): string[] {
  const warnings: string[] = [];
  if (!track.games.includes('delta')) {
    warnings.push(t('vectorOnly', { width: DELTA_WIDTH }));
  }
  for (const game of track.games) {
    const cars = fieldSize(track, game);
    if (cars < USUAL_FIELD) warnings.push(t('smallField', { cars, game: termText(`game.${game}`) }));
  }
  if (shape.kind === 'map' && shape.rows.join('').split('S').length - 1 > track.startRows.flat().length) {
    warnings.push(t('unusedStarts'));
  }
  return warnings;
}

/** Compiles a track, or lists what is wrong with it. A track that passes is safe to race. */
export function checkTrack(file: TrackFile): Checked {
  try {
    const track = compileTrack(file);
    return { track, problems: [], warnings: warningsFor(file, track) };
  } catch (fault) {
    if (fault instanceof TrackFault) return { problems: fault.problems, warnings: [] };
    throw fault;
  }
}

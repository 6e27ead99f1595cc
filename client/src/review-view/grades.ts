import type { Grade, ReviewedMove, VectorReview } from '@hairpin/shared/review/vector';
import { reviewText as t } from '@hairpin/shared/text/en/study/review';
import type { BoardLine } from '../board/scene/props';

export const GRADE_COLOURS: Readonly<Record<Grade, string>> = {
  perfect: '#1f9d55',
  slip: '#c79100',
  mistake: '#e8690b',
  blunder: '#d92b2b',
  fatal: '#a33bd9',
  doomed: '#7d8291',
};

/** The moves that could have been better. */
export const faultsOf = ({ moves }: VectorReview): ReviewedMove[] => moves.filter(({ better }) => better);

export function moveInWords({ grade, lost, blocked }: ReviewedMove): string {
  if (grade === 'perfect') return t('perfectMove');
  if (grade === 'doomed') return t('doomedMove');
  const cost = lost === null ? t('fatalMove') : t('cost', { moves: lost });
  return `${cost} ${blocked ? t('rivalInWay') : t('betterWay')}`;
}

export function raceInWords({ moves, perfect, finished, noReturn }: VectorReview): string {
  if (perfect.moves === null) return t('noLine');
  if (finished && moves.length === perfect.moves) return t('perfectRace', { moves: moves.length });
  if (finished) return t('finished', { moves: moves.length, par: perfect.moves });
  const fatal = moves[noReturn.at(-1) ?? -1];
  return fatal ? t('crashed', { round: fatal.round }) : t('unfinished', { par: perfect.moves });
}

/** The moves of the lap in hand, each marked with what it lost, and the better way for the latest of them. */
export function linesFor(
  driven: readonly ReviewedMove[],
  latest: ReviewedMove | undefined,
  paint: string,
): BoardLine[] {
  const line = driven.map(({ from, to }): BoardLine => ({ points: [from.at, to], colour: paint, marks: 'dot' }));
  const better: BoardLine = {
    points: latest?.better ?? [],
    colour: GRADE_COLOURS.perfect,
    style: 'dashed',
    marks: 'dot',
  };
  const marks = driven
    .filter((move) => move.better)
    .map(
      ({ to, grade, lost }): BoardLine => ({
        points: [to],
        colour: GRADE_COLOURS[grade],
        marks: 'ring',
        label: lost === null ? t('noReturn') : `+${lost}`,
      }),
    );
  return [...line, better, ...marks];
}

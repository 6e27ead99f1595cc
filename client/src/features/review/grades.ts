import { counted } from '@hairpin/shared/commentary/words';
import type { Grade, ReviewedMove, VectorReview } from '@hairpin/shared/review/vector';
import type { BoardLine } from '../../board/scene/props';

export const GRADES: Readonly<Record<Grade, { readonly name: string; readonly colour: string }>> = {
  perfect: { name: 'Perfect', colour: '#1f9d55' },
  slip: { name: 'Slip', colour: '#c79100' },
  mistake: { name: 'Mistake', colour: '#e8690b' },
  blunder: { name: 'Blunder', colour: '#d92b2b' },
  fatal: { name: 'Point of no return', colour: '#a33bd9' },
  doomed: { name: 'Too late', colour: '#7d8291' },
};

/** The moves that could have been better. */
export const faultsOf = ({ moves }: VectorReview): ReviewedMove[] => moves.filter(({ better }) => better);

export function moveInWords({ grade, lost, blocked }: ReviewedMove): string {
  if (grade === 'perfect') return 'No other move finishes sooner.';
  if (grade === 'doomed') return 'The finish was already out of reach.';
  const cost = lost === null ? 'After this, no move avoids a crash.' : `It cost ${counted(lost, 'move')}.`;
  return `${cost} ${blocked ? 'A rival stood on the dashed line.' : 'The dashed line was the way.'}`;
}

export function raceInWords({ moves, perfect, finished, noReturn }: VectorReview): string {
  if (perfect.moves === null) return 'No line reaches the finish of this track.';
  const driven = counted(moves.length, 'move');
  if (finished && moves.length === perfect.moves) return `A perfect race: ${driven}.`;
  if (finished) return `Finished in ${driven}. Par is ${perfect.moves}.`;
  const fatal = moves[noReturn.at(-1) ?? -1];
  return `Did not finish. ${fatal ? `Round ${fatal.round} was the point of no return.` : `Par is ${perfect.moves}.`}`;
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
    colour: GRADES.perfect.colour,
    style: 'dashed',
    marks: 'dot',
  };
  const marks = driven
    .filter((move) => move.better)
    .map(
      ({ to, grade, lost }): BoardLine => ({
        points: [to],
        colour: GRADES[grade].colour,
        marks: 'ring',
        label: lost === null ? 'no return' : `+${lost}`,
      }),
    );
  return [...line, better, ...marks];
}

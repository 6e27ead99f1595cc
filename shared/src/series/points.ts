import { heatOf, type Series } from './series';

export const POINTS = [10, 6, 4, 3, 2, 1] as const;

/** An entrant's round: a place from 1, out of the race, or not in it. */
export type Finish = number | 'out' | 'missed';

export interface PointsRow {
  readonly entrant: string;
  readonly points: number;
  /** By round. Nothing where the entrant's heat is still to come. */
  readonly finishes: readonly (Finish | undefined)[];
}

export const pointsFor = (finish: Finish | undefined): number =>
  typeof finish === 'number' ? (POINTS[finish - 1] ?? 0) : 0;

export function finishesOf({ rounds }: Series, entrant: string): (Finish | undefined)[] {
  return rounds.map((round) => {
    const heat = heatOf(round, entrant);
    if (!heat) return round.some(({ result }) => !result) || round.length === 0 ? undefined : 'missed';
    if (!heat.result) return undefined;
    const index = heat.result.order.indexOf(entrant);
    if (index < 0) return 'missed';
    return index < heat.result.classified ? index + 1 : 'out';
  });
}

const UNPLACED = 99;

/** Places from best to worst, then from the latest round back: the first that differs breaks a tie. */
function tieBreaks({ finishes }: PointsRow): number[] {
  const places = finishes.map((finish) => (typeof finish === 'number' ? finish : UNPLACED));
  return [...places.toSorted((a, b) => a - b), ...places.toReversed()];
}

function compare(a: PointsRow, b: PointsRow): number {
  if (a.points !== b.points) return b.points - a.points;
  const theirs = tieBreaks(b);
  return tieBreaks(a).reduce((verdict, place, i) => verdict || place - theirs[i]!, 0);
}

/** Everyone with a seat or a result, the leader first. */
export function pointsTable(series: Series): PointsRow[] {
  const raced = series.rounds.flat().flatMap(({ result }) => result?.order ?? []);
  return [...new Set([...series.entrants, ...raced])]
    .map((entrant) => {
      const finishes = finishesOf(series, entrant);
      return { entrant, finishes, points: finishes.reduce<number>((sum, finish) => sum + pointsFor(finish), 0) };
    })
    .sort(compare);
}

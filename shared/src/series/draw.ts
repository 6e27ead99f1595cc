import { NEW_TEAM } from '../garage/team';
import { deal, seedsAfter } from './bracket';
import { pointsTable } from './points';
import { type Heat, heatOf, isComplete, isPresent, type Series } from './series';

const withLastRound = (series: Series, round: readonly Heat[]): Series => ({
  ...series,
  rounds: series.rounds.with(-1, round),
});

/** A round's draw is fixed by its first result, even if a rerun then wipes that result. */
const isFixed = ({ reached, rounds }: Series): boolean => reached === rounds.length;

/** In a knockout, somebody with nobody to race has a bye. */
function drawn({ format, heatSize, rounds }: Series, seeds: readonly string[]): Heat[] {
  const fields = deal(seeds, heatSize);
  const byes = format === 'knockout' && (fields.length > 1 || rounds.length > 1);
  return fields.map((field) =>
    byes && field.length === 1 ? { field, result: { race: 0, order: field, classified: 1 } } : { field },
  );
}

/** Puts each latecomer in the smallest heat still to run, while there is room. */
function admit(round: readonly Heat[], seeds: readonly string[], heatSize: number): readonly Heat[] {
  return seeds.reduce((heats, entrant) => {
    const [open] = heats
      .filter(({ field, result }) => !result && field.length < heatSize)
      .sort((a, b) => a.field.length - b.field.length);
    if (!open || heatOf(heats, entrant)) return heats;
    return heats.with(heats.indexOf(open), { field: [...open.field, entrant] });
  }, round);
}

/** A knockout keeps no-shows in their heats, and takes in nobody after its first round. */
function knockoutRound(series: Series): readonly Heat[] {
  const { rounds, entrants, heatSize } = series;
  const round = rounds.at(-1)!;
  if (rounds.length > 1) return round.length > 0 ? round : drawn(series, seedsAfter(series, rounds.at(-2)!));
  return isFixed(series) ? admit(round, entrants, heatSize) : drawn(series, entrants);
}

/** A round for points is raced by whoever is there, seeded by the table. */
function pointsRound(series: Series, mayReturn: readonly string[]): readonly Heat[] {
  const round = series.rounds.at(-1)!;
  const present = (entrant: string): boolean => isPresent(series, entrant);
  const seeds = pointsTable(series)
    .map(({ entrant }) => entrant)
    .filter(present);
  // Someone who has only stood up keeps their place, as long as anyone else is left in the heat.
  const holders = (field: readonly string[]): string[] =>
    field.some(present) ? field.filter((entrant) => present(entrant) || mayReturn.includes(entrant)) : [];
  const kept = isFixed(series) ? round.map((heat) => (heat.result ? heat : { field: holders(heat.field) })) : [];
  const heats = admit(kept, seeds, series.heatSize).filter(({ field }) => field.length > 0);
  return heats.length > 0 ? heats : drawn(series, seeds);
}

function advance(series: Series, mayReturn: readonly string[]): Series {
  const knockout = series.format === 'knockout';
  const round = knockout ? knockoutRound(series) : pointsRound(series, mayReturn);
  const now = withLastRound(series, round);
  if (!isComplete(round)) return now;
  const more = knockout
    ? round.length > 1 && seedsAfter(series, round).length > 0
    : series.rounds.length < series.calendar.length;
  return more ? advance({ ...now, rounds: [...now.rounds, []] }, mayReturn) : now;
}

/**
 * Brings the draw up to date with who holds a seat, and opens the next round once this one is complete. `mayReturn`
 * have given up their seats, and their teams are kept for them.
 */
export function updateDraw(series: Series, entrants: readonly string[], mayReturn: readonly string[] = []): Series {
  const kept = (teams: Series['teams']): Series['teams'] =>
    Object.fromEntries(Object.entries(teams).filter(([id]) => entrants.includes(id) || mayReturn.includes(id)));
  const newTeams = Object.fromEntries(series.format === 'campaign' ? entrants.map((id) => [id, NEW_TEAM]) : []);
  const next = advance(
    {
      ...series,
      entrants,
      absent: series.absent.filter((id) => entrants.includes(id)),
      teams: { ...newTeams, ...kept(series.teams) },
      entered: kept(series.entered),
    },
    mayReturn,
  );
  const shown = ([id]: [string, unknown]): boolean => next.rounds.some((round) => heatOf(round, id));
  return { ...next, former: Object.fromEntries(Object.entries(next.former).filter(shown)) };
}

import { type Heat, isContested, type Series, type SeriesPlan } from './series';

/** As few heats as will hold everyone, dealt there and back so that the first seeds are kept apart. */
export function deal<T>(seeds: readonly T[], heatSize: number): T[][] {
  const count = Math.ceil(seeds.length / heatSize);
  const heats = Array.from({ length: count }, (): T[] => []);
  seeds.forEach((seed, i) => {
    const along = i % (2 * count);
    heats[Math.min(along, 2 * count - 1 - along)]!.push(seed);
  });
  return heats;
}

/** How many go through from a heat. Somebody always goes out, unless it is a bye, and a final has one winner. */
export const goingThrough = ({ qualifiers }: SeriesPlan, size: number, heatsInRound: number): number =>
  heatsInRound === 1 ? 1 : Math.max(1, Math.min(qualifiers, size - 1));

export const qualifiedFrom = (plan: SeriesPlan, round: readonly Heat[], { field, result }: Heat): readonly string[] =>
  result?.order.slice(0, goingThrough(plan, field.length, round.length)) ?? [];

/** The next round's seeds: winners, then seconds and so on. Whoever had a bye comes last, so as not to get another. */
export function seedsAfter(plan: SeriesPlan, round: readonly Heat[]): string[] {
  return round
    .flatMap((heat) =>
      qualifiedFrom(plan, round, heat).map((entrant, place) => ({
        entrant,
        rank: isContested(heat) ? place : plan.heatSize,
      })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ entrant }) => entrant);
}

/** The sizes of the heats in each round that is not yet drawn, if every place in them is taken up. */
export function roundsToCome(series: Series): number[][] {
  const last = series.rounds.at(-1)!;
  const through = (size: number, heats: number): number => goingThrough(series, size, heats);
  let places = last.map((heat) =>
    heat.result ? qualifiedFrom(series, last, heat).length : through(heat.field.length, last.length),
  );
  const rounds: number[][] = [];
  while (places.length > 1) {
    const seeds = Array.from({ length: places.reduce((sum, count) => sum + count) });
    const sizes = deal(seeds, series.heatSize).map((heat) => heat.length);
    if (sizes.length > 0) rounds.push(sizes);
    places = sizes.map((size) => through(size, sizes.length));
  }
  return rounds;
}

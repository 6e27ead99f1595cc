import type { Entrant, RuleOption } from '../engine/setup';
import type { Team } from '../garage/team';
import type { TrackCard } from '../track/track';

export const FORMATS = ['championship', 'knockout', 'campaign'] as const;
export type Format = (typeof FORMATS)[number];

export const MAX_ENTRANTS = 32;
export const MAX_CALENDAR = 30;

export interface Venue extends TrackCard {
  readonly laps: number;
}

/** What the host chooses. */
export interface SeriesPlan {
  readonly format: Format;
  /** A track for each round. A knockout goes round it as often as it needs. */
  readonly calendar: readonly Venue[];
  /** The most cars in one race. */
  readonly heatSize: number;
  /** How many go through from each heat of a knockout. */
  readonly qualifiers: number;
}

export interface HeatResult {
  /** The room's number for the race; 0 for a walkover or a bye. */
  readonly race: number;
  /** Those who took part, the winner first. */
  readonly order: readonly string[];
  /** How many of them, from the first, were not out of the race. */
  readonly classified: number;
  /** A campaign's prize money, following `order`. */
  readonly pay?: readonly number[];
}

export interface Heat {
  readonly field: readonly string[];
  readonly result?: HeatResult;
}

/** Entrants are known by their seats' ids. */
export interface Series extends SeriesPlan {
  readonly version: 1;
  /** The rounds drawn so far, each a list of heats. Only the last has heats still to run. */
  readonly rounds: readonly (readonly Heat[])[];
  /** How many rounds, from the first, have had a heat decided. A rerun does not lower it. */
  readonly reached: number;
  /** Those who hold a seat, in the order that they entered. */
  readonly entrants: readonly string[];
  /** Those who were drawn in a heat and have since given up their seats. */
  readonly former: Readonly<Record<string, Entrant>>;
  /** Those who are sitting out until they say otherwise. */
  readonly absent: readonly string[];
  /** A campaign's cars and drivers. */
  readonly teams: Readonly<Record<string, Team>>;
  /** Each team as it went into its last race, which is what a rerun goes back to. */
  readonly entered: Readonly<Record<string, Team>>;
}

export interface HeatPlace {
  readonly round: number;
  readonly heat: number;
}

export const newSeries = (plan: SeriesPlan): Series => ({
  ...plan,
  version: 1,
  rounds: [[]],
  reached: 0,
  entrants: [],
  former: {},
  absent: [],
  teams: {},
  entered: {},
});

/** A bye settles nothing between entrants, so it leaves a round open to a new draw. */
export const isContested = ({ field, result }: Heat): boolean =>
  result !== undefined && (result.race > 0 || field.length > 1);

export const hasBegun = ({ reached }: Series): boolean => reached > 0;

export const isComplete = (round: readonly Heat[]): boolean => round.length > 0 && round.every(({ result }) => result);

/** A round that is complete is followed at once by the next, unless it was the last. */
export const isOver = (series: Series): boolean => isComplete(series.rounds.at(-1)!);

export function nextHeat({ rounds }: Series): HeatPlace | undefined {
  const heat = rounds.at(-1)!.findIndex(({ result }) => !result);
  return heat < 0 ? undefined : { round: rounds.length - 1, heat };
}

export const heatAt = ({ rounds }: Series, { round, heat }: HeatPlace): Heat | undefined => rounds[round]?.[heat];

export const venueOf = ({ calendar }: SeriesPlan, round: number): Venue => calendar[round % calendar.length]!;

export const isPresent = ({ entrants, absent }: Series, entrant: string): boolean =>
  entrants.includes(entrant) && !absent.includes(entrant);

/** Who would line up if the next heat started now. */
export function starters(series: Series): string[] {
  const next = nextHeat(series);
  return next ? heatAt(series, next)!.field.filter((entrant) => isPresent(series, entrant)) : [];
}

export const heatOf = (round: readonly Heat[], entrant: string): Heat | undefined =>
  round.find(({ field }) => field.includes(entrant));

/** Whether someone has a result from a race or a walkover. */
export const hasTakenPart = ({ rounds }: Series, entrant: string): boolean =>
  rounds.some((round) => round.some((heat) => isContested(heat) && heat.result!.order.includes(entrant)));

/** Keeps the name of someone who is giving up a seat. `settle` drops it unless a heat still shows them. */
export const remember = (series: Series, id: string, { name, colour, number }: Entrant): Series => ({
  ...series,
  former: { ...series.former, [id]: { name, colour, number } },
});

/** Where a series stands, in brief. `round` counts from 1. A knockout does not know its `rounds` ahead. */
export interface SeriesProgress {
  readonly format: Format;
  readonly round: number;
  readonly rounds?: number;
  readonly over: boolean;
}

export const progressOf = (series: Series): SeriesProgress => ({
  format: series.format,
  round: series.rounds.length,
  ...(series.format !== 'knockout' && { rounds: series.calendar.length }),
  over: isOver(series),
});

/** A campaign is always raced with damage. */
export const optionsIn = (plan: SeriesPlan | undefined, options: readonly RuleOption[]): readonly RuleOption[] =>
  plan?.format === 'campaign' && !options.includes('damage') ? [...options, 'damage'] : options;

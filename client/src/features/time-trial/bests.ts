import { stored } from '../../browser/stored';

/** The choices are kept, not the line, so that a best counts only while today's track and rules still allow it. */
export interface Best {
  readonly choices: readonly string[];
  readonly moves: number;
}

/** By track id. */
export const bests = stored<Readonly<Record<string, Best | undefined>>>('trials', {});

/** The most moves for each medal, as a multiple of par. */
const MEDALS = [
  ['gold', 1],
  ['silver', 1.1],
  ['bronze', 1.25],
] as const;

export interface Medal {
  readonly id: (typeof MEDALS)[number][0];
  readonly moves: number;
}

export const medalsFor = (par: number): Medal[] =>
  MEDALS.map(([id, times]) => ({ id, moves: Math.ceil((par * Math.round(100 * times)) / 100) }));

export const medalFor = (moves: number, par: number): Medal | undefined =>
  medalsFor(par).find((medal) => moves <= medal.moves);

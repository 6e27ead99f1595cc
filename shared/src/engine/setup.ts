import type { GameId } from '../track/track';

/** Raised whenever `decide` would give other events for the same intents and dice. */
export const RULES_VERSION = 1;

export const GAME_OPTIONS = {
  vector: ['second-chance', 'ghost-cars'],
  delta: ['standing-start', 'damage', 'd10', 'linked-handling', 'expansion'],
} as const satisfies Record<GameId, readonly string[]>;

export const RULE_OPTIONS = [...GAME_OPTIONS.vector, ...GAME_OPTIONS.delta] as const;
export type RuleOption = (typeof RULE_OPTIONS)[number];

export const COLOURS = ['red', 'blue', 'yellow', 'green', 'orange', 'purple', 'teal', 'pink'] as const;
export type Colour = (typeof COLOURS)[number];

export interface Entrant {
  readonly name: string;
  readonly colour: Colour;
  /** The number on the door. Everywhere else a car is known by its index in `entrants`. */
  readonly number: number;
}

/** All that is fixed before a race starts, apart from its track. */
export interface Setup<G extends GameId = GameId, E extends Entrant = Entrant> {
  readonly game: G;
  readonly rulesVersion: number;
  readonly laps: number;
  readonly options: readonly RuleOption[];
  readonly entrants: readonly E[];
}

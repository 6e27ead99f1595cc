import type { Dice } from '../dice/dice';
import type { Game } from '../engine/follow-plan';
import type { Intent } from '../engine/intent';
import * as engine from '../engine/play';
import { RaceRunner } from '../engine/runner';
import { memo } from '../memo';
import type { Refusal } from '../refusal';
import type { GameId, Track } from '../track/track';
import { deltaPlanning } from './delta/forecast/planning';
import { deltaRules } from './delta/rules/rules';
import type { GameEvent, Prompt, Race, RaceEvent, RaceSetup } from './types';
import { vectorPlanning } from './vector/planning';
import { vectorRules } from './vector/rules';

// The engine, handed whichever game a race is of.

export type Runner = RaceRunner<Race, GameEvent, Prompt>;
export type Decision = engine.DecisionOf<Race, GameEvent, Prompt>;

const GAMES: Record<GameId, Game<Race, GameEvent, Prompt>> = {
  vector: { rules: vectorRules, planning: vectorPlanning },
  delta: { rules: deltaRules, planning: deltaPlanning },
};

export const gameOf = ({ game }: { readonly game: GameId }): Game<Race, GameEvent, Prompt> => GAMES[game];

export const openRace = (setup: RaceSetup, track: Track): Race => gameOf(setup).rules.open(setup, track);

export const runnerFor = (race: Race, dice: Dice): Runner => new RaceRunner(gameOf(race).rules, race, dice);

export const apply = (race: Race, event: RaceEvent): Race => engine.apply(gameOf(race).rules, race, event);

/** Finding the legal moves is the largest part of a step, and a page asks for them at every render. */
const positions = new WeakMap<Race, engine.Position<Race, Prompt>>();
const positionOf = memo((race: Race) => engine.positionOf(gameOf(race).rules, race), positions);

/** Who must decide now, and their legal choices. An answer names the race's `serial`. */
export const prompts = (race: Race): Prompt[] => engine.promptsIn(positionOf(race));

/** One step from a race in which nothing is sealed. To run a whole race, use `runnerFor`. */
export function decide(race: Race, intent: Intent, dice: Dice): Decision | Refusal {
  const decision = engine.decide(gameOf(race).rules, positionOf(race), intent, dice);
  if (decision.ok) positions.set(decision.race, { ...decision, secrets: {} });
  return decision;
}

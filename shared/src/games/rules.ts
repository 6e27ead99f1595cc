import { deltaPlanning } from '../delta/planning';
import { deltaRules } from '../delta/rules';
import { tellDelta } from '../delta/tell';
import type { Planning } from '../race/planning';
import type { Rules } from '../race/rules';
import type { GameId } from '../track/track';
import { vectorPlanning } from '../vector/planning';
import { vectorRules } from '../vector/rules';
import { tellVector } from '../vector/tell';
import type { GameEvent, Prompt, Race } from './types';

interface Game {
  readonly rules: Rules<Race, GameEvent, Prompt>;
  readonly planning: Planning<Race, GameEvent, Prompt>;
  /** The log's sentence for an event, given the race before it. */
  tell(race: Race, event: GameEvent): string | undefined;
}

const GAMES: Record<GameId, Game> = {
  vector: { rules: vectorRules, planning: vectorPlanning, tell: tellVector },
  delta: { rules: deltaRules, planning: deltaPlanning, tell: tellDelta },
};

export const gameOf = ({ game }: { readonly game: GameId }): Game => GAMES[game];

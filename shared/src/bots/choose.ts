import type { DeltaPrompt } from '../games/delta/state';
import type { Prompt, Race } from '../games/types';
import type { VectorPrompt } from '../games/vector/state';
import { chooseDelta, precomputeDelta } from './delta/choose';
import type { BotLevel, BotRandom } from './roster/levels';
import { chooseVector } from './vector/choose';
import { precomputeVector } from './vector/costs';

/** Works out, once for each track object, the tables that keep every later decision quick. */
export function precomputeTrack(race: Race): void {
  if (race.game === 'vector') precomputeVector(race.track);
  else precomputeDelta(race);
}

/** A bot's answer to a prompt. It is given only what a player sees: never the dice, nor anybody's secret. */
export function chooseFor(race: Race, prompt: Prompt, level: BotLevel, botRandom: BotRandom): string {
  return race.game === 'vector'
    ? chooseVector(race, prompt as VectorPrompt, level, botRandom)
    : chooseDelta(race, prompt as DeltaPrompt, level, botRandom);
}

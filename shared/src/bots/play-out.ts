import { SeededDice } from '../dice/seeded';
import { openRace, runnerFor } from '../games/play';
import type { Race, RaceSetup, Step } from '../games/types';
import type { Track } from '../track/track';
import { chooseFor } from './choose';
import type { BotLevel } from './roster/levels';

export interface PlayedRace {
  readonly steps: readonly Step[];
  readonly race: Race;
}

/** A whole race between bots, one level for each car. The same seed gives the same race. */
export function playOut(setup: RaceSetup, track: Track, levels: readonly BotLevel[], seed: string): PlayedRace {
  const runner = runnerFor(openRace(setup, track), new SeededDice(seed));
  const botRandom = new SeededDice(`bots:${seed}`);
  let decision = runner.play({ type: 'start' });
  while (decision.ok) {
    const { race, steps, prompts } = runner;
    const [prompt] = prompts;
    if (!prompt) return { steps, race };
    decision = runner.choose(prompt.car, chooseFor(race, prompt, levels[prompt.car]!, botRandom));
  }
  throw new Error(`A bot's choice was refused: ${decision.reason}`);
}

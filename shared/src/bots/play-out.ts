import { SeededDice } from '../dice/seeded';
import { decide, openRace, prompts, secretsAfter } from '../games/play';
import type { Intent, Race, RaceSetup, Secrets, Step } from '../games/types';
import type { Track } from '../track/track';
import { chooseFor } from './choose';
import type { BotLevel } from './levels';

export interface PlayedRace {
  readonly steps: readonly Step[];
  readonly race: Race;
}

/** A whole race between bots, one level for each car. The same seed gives the same race. */
export function playOut(setup: RaceSetup, track: Track, levels: readonly BotLevel[], seed: string): PlayedRace {
  const dice = new SeededDice(seed);
  const whim = new SeededDice(`bots:${seed}`);
  const steps: Step[] = [];
  let race = openRace(setup, track);
  let secrets: Secrets = {};
  let intent: Intent = { type: 'start' };
  for (;;) {
    const decision = decide(race, intent, dice, secrets);
    if (!decision.ok) throw new Error(`A bot's choice was refused: ${decision.reason}`);
    const step = { intent, events: decision.events };
    steps.push(step);
    race = decision.race;
    secrets = secretsAfter(secrets, step, race);
    const [prompt] = prompts(race);
    if (!prompt) return { steps, race };
    const { car } = prompt;
    intent = { type: 'choose', car, serial: race.serial, choice: chooseFor(race, prompt, levels[car]!, whim) };
  }
}

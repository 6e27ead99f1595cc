import type { Dice } from '../../dice/dice';
import { SeededDice } from '../../dice/seeded';
import type { Intent } from '../../engine/intent';
import { COLOURS, RULES_VERSION, type RuleOption } from '../../engine/setup';
import type { Refusal } from '../../refusal';
import type { GameId, Track } from '../../track/track';
import { type Decision, openRace, type Runner, runnerFor } from '../play';
import type { Prompt, Race, RaceEvent, RaceSetup, Step } from '../types';

/** Dice that show these faces in order, and fail the test if more are rolled. */
export function handed(...faces: number[]): Dice & { readonly faces: number[] } {
  return {
    faces,
    roll(sides) {
      if (faces.length === 0) throw new Error(`An unexpected d${sides} was rolled`);
      return faces.shift()!;
    },
  };
}

const NAMES = ['Ann', 'Ben', 'Cat', 'Dev', 'Eve', 'Fin', 'Gus', 'Hal'];

export interface Choices {
  readonly laps?: number;
  readonly options?: readonly RuleOption[];
  readonly entrant?: (car: number) => object;
}

export function setupFor(game: GameId, cars: number, { laps = 1, options = [], entrant }: Choices = {}): RaceSetup {
  const entrants = NAMES.slice(0, cars).map((name, i) => ({
    name,
    colour: COLOURS[i],
    number: i + 1,
    ...entrant?.(i),
  }));
  return { game, rulesVersion: RULES_VERSION, laps, options, entrants } as RaceSetup;
}

function eventsOf(decision: Decision | Refusal): readonly RaceEvent[] {
  if (!decision.ok) throw new Error(decision.reason);
  return decision.events;
}

/** A race for tests to play on. Each move returns its events, and a refusal fails the test. */
export class TestRace {
  runner: Runner;

  constructor(race: Race, dice: Dice = new SeededDice('test')) {
    this.runner = runnerFor(race, dice);
  }

  static start(setup: RaceSetup, track: Track, dice?: Dice): TestRace {
    const started = new TestRace(openRace(setup, track), dice);
    started.play({ type: 'start' });
    return started;
  }

  get race(): Race {
    return this.runner.race;
  }

  get steps(): readonly Step[] {
    return this.runner.steps;
  }

  get prompts(): Prompt[] {
    return this.runner.prompts;
  }

  get events(): RaceEvent[] {
    return this.steps.flatMap((step) => step.events);
  }

  play(intent: Intent, dice?: Dice): readonly RaceEvent[] {
    return eventsOf(this.runner.play(intent, dice));
  }

  choose(car: number, choice: string, dice?: Dice): readonly RaceEvent[] {
    return eventsOf(this.runner.choose(car, choice, dice));
  }
}

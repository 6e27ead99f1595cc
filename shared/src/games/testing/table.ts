import type { Dice } from '../../dice/dice';
import { SeededDice } from '../../dice/seeded';
import { COLOURS, RULES_VERSION, type RuleOption } from '../../race/setup';
import type { GameId, Track } from '../../track/track';
import { decide, openRace, prompts, secretsAfter } from '../play';
import type { Intent, Race, RaceSetup, Secrets, Step } from '../types';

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

/** A race in progress, with its log and secrets, for tests to play on. */
export class Table {
  steps: Step[] = [];
  secrets: Secrets = {};

  constructor(
    public race: Race,
    public dice: Dice = new SeededDice('test'),
  ) {}

  static start(setup: RaceSetup, track: Track, dice?: Dice) {
    const table = new Table(openRace(setup, track), dice);
    table.play({ type: 'start' });
    return table;
  }

  get prompts() {
    return prompts(this.race);
  }

  get events() {
    return this.steps.flatMap((step) => step.events);
  }

  /** Returns the events, and throws the reason if the intent is refused. */
  play(intent: Intent, dice = this.dice) {
    const decision = decide(this.race, intent, dice, this.secrets);
    if (!decision.ok) throw new Error(decision.reason);
    const step = { intent, events: decision.events };
    this.steps.push(step);
    this.race = decision.race;
    this.secrets = secretsAfter(this.secrets, step, this.race);
    return decision.events;
  }

  choose(car: number, choice: string, dice?: Dice) {
    return this.play({ type: 'choose', car, serial: this.race.serial, choice }, dice);
  }
}

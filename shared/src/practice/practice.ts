import { SeededDice } from '../dice/seeded';
import { RaceLog } from '../games/log';
import { type Decision, prompts, type Runner, runnerFor } from '../games/play';
import type { Prompt, Race, RaceEvent, RaceSetup } from '../games/types';
import type { Refusal } from '../refusal';
import type { Track } from '../track/track';

/** In practice the player always drives the first car. */
export const PLAYER = 0;

export interface Scenario {
  readonly setup: RaceSetup;
  readonly track: Track;
  readonly seed?: string;
  /** Steps that have already happened, and cannot be taken back. Without them the race starts afresh. */
  readonly past?: readonly (readonly RaceEvent[])[];
  /** Answers for every other car. */
  readonly rival?: (race: Race, prompt: Prompt) => string;
}

/** A race for one player that needs no server: a lesson, a time trial or another try at a corner. */
export class Practice {
  readonly log: RaceLog;
  /** What the player has chosen so far. The same scenario and choices always give the same race. */
  readonly choices: string[] = [];
  private readonly runner: Runner;

  /** It stops at the first of `choices` that the rules refuse. */
  constructor(
    private readonly scenario: Scenario,
    choices: readonly string[] = [],
  ) {
    this.log = new RaceLog(scenario.setup, scenario.track, scenario.past);
    this.runner = runnerFor(this.log.race, new SeededDice(scenario.seed ?? ''));
    if (!scenario.past) this.record(this.runner.play({ type: 'start' }));
    // The past may stop just before a move that has only one answer.
    else if (!this.prompt) this.log.add(this.runner.finishStep());
    choices.every((choice) => this.choose(choice));
  }

  /** The player's open question. There is none once their race is over. */
  get prompt(): Prompt | undefined {
    return prompts(this.log.race).find(({ car }) => car === PLAYER);
  }

  /** Plays a choice, and then the rivals' up to the player's next. False if the rules refuse it. */
  choose(choice: string): boolean {
    const played = this.record(this.runner.choose(PLAYER, choice));
    if (played) this.choices.push(choice);
    return played;
  }

  /** The same scenario, with only the first of the choices. */
  upTo(choices: number): Practice {
    return new Practice(this.scenario, this.choices.slice(0, Math.max(0, choices)));
  }

  /** Logs a step, and has a rival answer if the next question is not the player's. */
  private record(decision: Decision | Refusal): boolean {
    if (!decision.ok) return false;
    this.log.add(decision.events);
    const [next] = this.runner.prompts;
    const { rival } = this.scenario;
    if (rival && next && !this.prompt) this.record(this.runner.choose(next.car, rival(decision.race, next)));
    return true;
  }
}

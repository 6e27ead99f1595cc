import type { Dice } from '../dice/dice';
import type { Refusal } from '../refusal';
import type { Intent, Secrets, StepOf } from './intent';
import { apply, carryOn, type DecisionOf, decide, type Position, positionOf, promptsIn, secretsAfter } from './play';
import type { CommonEvent, RaceOf } from './race';
import type { GameEventOf, PromptOf, Rules } from './rules';

/** Runs a race: decides each intent, keeps the secret choices and appends the step. Rooms, bots and replays all use it. */
export class RaceRunner<R extends RaceOf, E extends GameEventOf, P extends PromptOf> {
  private readonly played: StepOf<E>[] = [];
  /** Without `open` after a stored step, so that loading a race searches for no moves on the way. */
  private now: { readonly race: R; readonly secrets: Secrets; readonly open?: readonly P[] };

  constructor(
    private readonly rules: Rules<R, E, P>,
    race: R,
    private readonly dice: Dice,
  ) {
    this.now = { race, secrets: {} };
  }

  get race(): R {
    return this.now.race;
  }

  get steps(): readonly StepOf<E>[] {
    return this.played;
  }

  get prompts(): P[] {
    return promptsIn(this.position());
  }

  /** What an intent would do. It rolls the dice, but changes the race only once it is accepted. */
  propose(intent: Intent, dice: Dice = this.dice): DecisionOf<R, E, P> | Refusal {
    return decide(this.rules, this.position(), intent, dice);
  }

  accept(intent: Intent, decision: DecisionOf<R, E, P>): void {
    this.now = decision;
    this.played.push({ intent, events: decision.events });
  }

  play(intent: Intent, dice?: Dice): DecisionOf<R, E, P> | Refusal {
    const decision = this.propose(intent, dice);
    if (decision.ok) this.accept(intent, decision);
    return decision;
  }

  /** Answers a car's open prompt. */
  choose(car: number, choice: string, dice?: Dice): DecisionOf<R, E, P> | Refusal {
    return this.play({ type: 'choose', car, serial: this.race.serial, choice }, dice);
  }

  /** Appends a step that was decided before, perhaps under other rules. */
  append(step: StepOf<E>): void {
    const race = step.events.reduce((before: R, event) => apply(this.rules, before, event), this.race);
    this.now = { race, secrets: secretsAfter(this.now.secrets, step, race) };
    this.played.push(step);
  }

  /** For a race taken up in the middle of a step: plays on to the next real decision, and returns what happened. */
  finishStep(): readonly (E | CommonEvent)[] {
    const decision = carryOn(this.rules, this.now, [], this.dice);
    this.now = decision;
    return decision.events;
  }

  private position(): Position<R, P> {
    if (!this.now.open) this.now = positionOf(this.rules, this.now.race, this.now.secrets);
    return this.now as Position<R, P>;
  }
}

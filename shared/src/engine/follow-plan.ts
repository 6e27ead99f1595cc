import type { PlannedMove, Planning } from './planning';
import { apply } from './play';
import type { CommonEvent, RaceOf } from './race';
import type { GameEventOf, PromptOf, Rules } from './rules';

/** All that the engine needs of a game. */
export interface Game<R extends RaceOf, E, P extends PromptOf> {
  readonly rules: Rules<R, E, P>;
  readonly planning: Planning<R, E, P>;
}

/** A plan is dropped if its car is not where it expected, or if its next move would now hit something. */
export type PlanOutcome = { readonly choice: string } | { readonly dropped: 'displaced' | 'blocked' };

/** What a plan does when the car is prompted: its next choice, why it is dropped, or nothing for another question. */
export function followPlan<R extends RaceOf, E, P extends PromptOf>(
  { planning }: Game<R, E, P>,
  race: R,
  prompt: P,
  plan: readonly PlannedMove[],
): PlanOutcome | undefined {
  const [move] = plan;
  if (!move || !planning.plans(prompt)) return undefined;
  if (planning.stance(race, prompt.car) !== move.from) return { dropped: 'displaced' };
  const legal = prompt.choices.some(({ id }) => id === move.choice);
  return legal && planning.isClear(race, prompt, move.choice) ? { choice: move.choice } : { dropped: 'blocked' };
}

/** What is left of a car's plan after a step. A move with only one answer is played unasked, and counts all the same. */
export function planAfter<R extends RaceOf, E extends GameEventOf, P extends PromptOf>(
  { rules, planning }: Game<R, E, P>,
  before: R,
  events: readonly (E | CommonEvent)[],
  car: number,
  plan: readonly PlannedMove[],
): readonly PlannedMove[] {
  if (!events.some((event) => planning.isMove(event, car))) return plan;
  let [race, left] = [before, plan];
  for (const event of events) {
    if (planning.isMove(event, car) && left[0]?.from === planning.stance(race, car)) left = left.slice(1);
    race = apply(rules, race, event);
  }
  return left;
}

/** The part of a plan that is still to come. Its first moves may have been played while it was on its way to the server. */
export function remaining<R extends RaceOf, E, P extends PromptOf>(
  { planning }: Game<R, E, P>,
  race: R,
  car: number,
  plan: readonly PlannedMove[],
): readonly PlannedMove[] {
  const stance = planning.stance(race, car);
  const next = plan.findIndex(({ from }) => from === stance);
  return plan.slice(Math.max(0, next));
}

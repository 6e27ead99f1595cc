import type { PlannedMove } from '../race/planning';
import { apply } from './play';
import { gameOf } from './rules';
import type { Prompt, Race, RaceEvent } from './types';

export type PlanOutcome = { readonly choice: string } | { readonly dropped: string };

/** What a plan does when the car is prompted: its next choice, why it is dropped, or nothing for another question. */
export function followPlan(race: Race, prompt: Prompt, plan: readonly PlannedMove[]): PlanOutcome | undefined {
  const { planning } = gameOf(race);
  const [move] = plan;
  if (!move || !planning.plans(prompt)) return undefined;
  if (planning.stance(race, prompt.car) !== move.from) return { dropped: 'the car is not where the plan expected' };
  const legal = prompt.choices.some(({ id }) => id === move.choice);
  return legal && planning.isClear(race, prompt, move.choice)
    ? { choice: move.choice }
    : { dropped: 'the move would now hit something' };
}

/** What is left of a car's plan after a step. A move with only one answer is played unasked, and counts all the same. */
export function planAfter(
  before: Race,
  events: readonly RaceEvent[],
  car: number,
  plan: readonly PlannedMove[],
): readonly PlannedMove[] {
  const { planning } = gameOf(before);
  if (!events.some((event) => planning.isMove(event, car))) return plan;
  let [race, left] = [before, plan];
  for (const event of events) {
    if (planning.isMove(event, car) && left[0]?.from === planning.stance(race, car)) left = left.slice(1);
    race = apply(race, event);
  }
  return left;
}

/** The part of a plan that is still to come. A plan and the steps that play it can cross on their way. */
export function remaining(race: Race, car: number, plan: readonly PlannedMove[]): readonly PlannedMove[] {
  const stance = gameOf(race).planning.stance(race, car);
  const next = plan.findIndex(({ from }) => from === stance);
  return plan.slice(Math.max(0, next));
}

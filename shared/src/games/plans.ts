import type { PlannedMove } from '../race/planning';
import { gameOf } from './rules';
import type { Prompt, Race } from './types';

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

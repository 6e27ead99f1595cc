import type { CommonEvent, RaceOf } from './race';
import type { PromptOf } from './rules';

export const MAX_PLAN = 12;

export interface PlannedMove {
  readonly choice: string;
  /** The car's `stance` that the move was planned from. */
  readonly from: string;
}

export type OrderId = 'boost-when-clear' | 'skip-bad-bonus' | 'never-drift' | 'stop-when-backwards' | 'face-the-road';

/** A standing answer to a small question, which a player can switch on. */
export interface StandingOrder {
  readonly id: OrderId;
  readonly byDefault: boolean;
}

/** The orders of a player who has changed none. */
export const defaultOrders = (orders: readonly StandingOrder[]): string[] =>
  orders.filter(({ byDefault }) => byDefault).map(({ id }) => id);

/** What a game provides so that players can decide ahead of their move. */
export interface Planning<R extends RaceOf, E, P extends PromptOf> {
  readonly orders: readonly StandingOrder[];
  /** The choice that a player's standing orders make, if they cover this prompt. */
  byOrder(race: R, prompt: P, orders: readonly string[]): string | undefined;
  /** Whether plans answer this kind of prompt. */
  plans(prompt: P): boolean;
  /** Whether an event is this car making a move of the kind that plans hold. */
  isMove(event: E | CommonEvent, car: number): boolean;
  /** Where the car is and how it is moving, as text that is equal only when a planned move means the same. */
  stance(race: R, car: number): string;
  /** Whether a legal choice hits nothing. */
  isClear(race: R, prompt: P, choice: string): boolean;
  /** The race as imagined after these planned choices, and the car's next plannable prompt, if it has one. */
  ahead(race: R, car: number, choices: readonly string[]): { readonly race: R; readonly prompt: P } | undefined;
}

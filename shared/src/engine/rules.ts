import type { Dice } from '../dice/dice';
import type { Track } from '../track/track';
import type { CommonEvent, RaceOf } from './race';
import type { Setup } from './setup';

/** What the engine knows of a game's own events. */
export interface GameEventOf {
  readonly type: string;
}

export interface Choice {
  /** Short, and unique in its prompt. This is all that a client sends. */
  readonly id: string;
}

/** A decision that one car must make. When several are open at once, their answers are secret until all are in. */
export interface PromptOf<K extends string = string, C extends Choice = Choice> {
  readonly kind: K;
  readonly car: number;
  readonly choices: readonly C[];
}

export interface Answer<P extends PromptOf = PromptOf> {
  readonly prompt: P;
  readonly choice: P['choices'][number];
}

/** What a game provides. `play.ts` turns it into `prompts`, `decide` and `apply`. */
export interface Rules<R extends RaceOf, E, P extends PromptOf> {
  /** The race before anything has happened, lots included. */
  open(setup: Setup, track: Track): R;
  /** What happens next with nobody asked: lots, a new round, a crash. Empty when it is time to ask, or all is over. */
  next(race: R, dice: Dice): readonly (E | CommonEvent)[];
  /** The open decisions, once `next` is empty. One that has a single choice is answered without asking. */
  ask(race: R): readonly P[];
  /** The outcome of a legal answer to each of the open decisions. */
  resolve(race: R, answers: readonly Answer<P>[], dice: Dice): readonly (E | CommonEvent)[];
  /** Rolls nothing and searches nothing, so that a log still opens after a rule changes. */
  apply(race: R, event: E): R;
}

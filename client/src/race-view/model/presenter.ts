import type { Prompt, Race, RaceEvent } from '@hairpin/shared/games/types';
import type { Point } from '@hairpin/shared/geometry/point';
import type { Help } from '@hairpin/shared/protocol/room';
import type { ComponentChildren, VNode } from 'preact';
import type { Sound } from '../../sound/effects';

/** A button on the pad. */
export interface PadKey {
  /** The choice's id. */
  readonly id: string;
  /** What a screen reader calls it. */
  readonly label: string;
  readonly picture: ComponentChildren;
  /** False for a place on the pad that is not a choice now. */
  readonly open: boolean;
  /** Values of `KeyboardEvent.code`, which keep their place on any keyboard. The first is printed on the button. */
  readonly codes: readonly string[];
  readonly tone?: 'danger' | 'finish' | undefined;
  /** Where the pad has too little width for one row: 0 for the everyday moves, and more for rarer ones. */
  readonly tier?: number;
  /** The choice that changes least. The focus goes there, so that a hasty Enter does little harm. */
  readonly usual?: boolean;
  /** A side action, set apart from the moves. */
  readonly aside?: boolean;
}

export interface PadOptions {
  readonly help: Help;
  /** Whether tests that are optional are taken, for their bonus. */
  readonly testTurns: boolean;
}

/** How a game looks and sounds in the race view. The rest of the screen does not know which game it shows. */
export interface GamePresenter<R extends Race = Race, P extends Prompt = Prompt, E = RaceEvent> {
  /** What the player should do, as an instruction. */
  instruction(race: R, prompt: P): string;
  /** What the player is doing, as others are told it. */
  activity(prompt: P): string;
  keys(race: R, prompt: P, padOptions: PadOptions): PadKey[];
  /** The choice that is this one with its optional test taken, if there is one. */
  withTest?(prompt: P, choice: string): string | undefined;
  /** What a choice would do, or the car's situation while none is pointed at. */
  forecast(race: R, prompt: P, choice: string | undefined, help: Help): VNode;
  /** The way that a choice takes the car, starting where it stands, in the board's units. */
  pathOf(race: R, prompt: P, choice: string): readonly Point[];
  /** Where a car is, in millimetres, while it is on the track. */
  positionOf(race: R, car: number): Point | undefined;
  /** What a race is timed in, as a heading, and how many it has taken so far. */
  readonly time: { readonly unit: string; of(race: R): number };
  /** Where the race has got to: the round, or the turn and sub-phase. */
  round(race: R): VNode;
  /** A car's line in the standings. */
  summary(race: R, car: number): ComponentChildren;
  /** More about a car, where the game has more to say. */
  card?(race: R, car: number): VNode;
  /** The dice that these events rolled, if any. */
  dice?(race: R, events: readonly E[]): VNode | undefined;
  sounds(event: E, before: R): readonly (readonly [Sound, pace?: number])[];
  rules(race: R): VNode;
}

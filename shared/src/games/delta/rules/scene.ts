import type { Dice } from '../../../dice/dice';
import type { DeltaEvent, DeltaRace, Test } from '../state';
import { applyDelta } from './apply';
import { type Needs, rollTest, type TestDice } from './dice';

/** A move so far: its events, and the race after them. */
export interface Played {
  readonly race: DeltaRace;
  readonly events: readonly DeltaEvent[];
}

/** A rule looks at the move so far, and says what comes next. */
export type Rule = (played: Played) => readonly Stage[];

/** Dice to be thrown, and what follows from them. */
export interface Throw<T = unknown> {
  /** The car whose fortunes hang on it. Absent if it only decides which way a car is left facing. */
  readonly car?: number;
  roll(dice: TestDice): T;
  /** What matters in a roll: the rest of the move goes alike after any two with the same gist. */
  gist(rolled: T): string | number | null;
  follow(rolled: T): readonly Stage[];
}

/**
 * The rules write a move as stages and roll nothing themselves, so that the same stages can be played with the race's
 * dice, by a `Scene`, or with every roll, by a forecast.
 */
export type Stage = DeltaEvent | Rule | Throw;

export const thrown = <T>(dice: Throw<T>): Throw => dice;

export const tested = (car: number, needs: Needs, follow: (test: Test) => readonly Stage[]): Throw =>
  thrown({ car, roll: (dice) => rollTest(needs, dice), gist: ({ result }) => result, follow });

export const isRunning = ({ cars }: DeltaRace, car: number): boolean => cars[car]!.status === 'running';

/** A move as it unfolds: each event is applied at once, so that the next rule sees what it did. */
export class Scene implements Played {
  race: DeltaRace;
  readonly events: DeltaEvent[] = [];
  private readonly dice: Dice;

  constructor(race: DeltaRace, dice: Dice) {
    this.race = race;
    this.dice = dice;
  }

  add(event: DeltaEvent): void {
    this.events.push(event);
    this.race = applyDelta(this.race, event);
  }

  play(stage: Stage): void {
    if ('type' in stage) this.add(stage);
    else for (const next of 'roll' in stage ? stage.follow(stage.roll(this.dice)) : stage(this)) this.play(next);
  }
}

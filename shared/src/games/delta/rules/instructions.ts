import type { Dice } from '../../../dice/dice';
import type { DeltaEvent, DeltaRace, Test } from '../state';
import { applyDelta } from './apply';
import { type Needs, rollTest, type TestDice } from './dice';

/** The events of a move so far, and the race after them. */
export interface MoveSoFar {
  readonly race: DeltaRace;
  readonly events: readonly DeltaEvent[];
}

/** A rule looks at the move so far, and says what comes next. */
export type MoveRule = (soFar: MoveSoFar) => readonly Instruction[];

/** Dice to roll, and what follows from them. */
export interface RollInstruction<T = unknown> {
  /** The car whose result depends on it. Absent if it only decides which way a car is left facing. */
  readonly car?: number;
  roll(dice: TestDice): T;
  /** What matters in a roll: the rest of the move goes the same way after any two with the same key. */
  resultKey(rolled: T): string | number | null;
  follow(rolled: T): readonly Instruction[];
}

/**
 * The rules write a move as instructions and roll nothing themselves, so that the same instructions can be run with the
 * race's dice, by a `MoveInterpreter`, or with every roll, by a forecast.
 */
export type Instruction = DeltaEvent | MoveRule | RollInstruction;

export const rollInstruction = <T>(dice: RollInstruction<T>): RollInstruction => dice;

export const testInstruction = (
  car: number,
  needs: Needs,
  follow: (test: Test) => readonly Instruction[],
): RollInstruction =>
  rollInstruction({ car, roll: (dice) => rollTest(needs, dice), resultKey: ({ result }) => result, follow });

export const isRunning = ({ cars }: DeltaRace, car: number): boolean => cars[car]!.status === 'running';

/** Runs instructions with real dice. Each event is applied at once, so that the next rule sees what it did. */
export class MoveInterpreter implements MoveSoFar {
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

  play(instruction: Instruction): void {
    if ('type' in instruction) this.add(instruction);
    else
      for (const next of 'roll' in instruction ? instruction.follow(instruction.roll(this.dice)) : instruction(this))
        this.play(next);
  }
}

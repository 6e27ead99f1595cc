import { applyDelta } from '../rules/apply';
import type { TestDice } from '../rules/dice';
import type { Instruction, MoveSoFar, RollInstruction } from '../rules/instructions';
import { merged, stratifiedSample } from './chances';
import { everyRoll } from './every-roll';

/** One way that a move can have gone. It stands for all the others that differ in nothing that matters. */
export interface Branch extends MoveSoFar {
  readonly chance: number;
}

/** What matters to a forecast. */
export interface Relevance {
  /** Dice that cannot change the answer are rolled just once. */
  dependsOn(dice: RollInstruction): boolean;
  /** Whether nothing that is still to come can change the answer. */
  isSettled(soFar: MoveSoFar): boolean;
  /** Branches with the same key, at the same point in a move, go on as one. */
  keyOf(soFar: MoveSoFar): string;
  /** The part of the key that is about the mover. */
  ownKeyOf(soFar: MoveSoFar): string;
}

export interface Branches {
  readonly ends: readonly Branch[];
  /** False if there were too many to follow, so that a sample stood for them. */
  readonly exact: boolean;
}

/** Only a pile-up at the finish has more. There, each further car makes some eight times as many. */
const MOST_OPEN = 400;
const SAMPLE = 100;

const ONES: TestDice = { roll: () => 1 };

/**
 * Runs instructions with every roll. Branches with the same key are merged after each, or their number would multiply.
 */
export function branchesOf(start: MoveSoFar, move: readonly Instruction[], relevance: Relevance): Branches {
  let exact = true;

  function fewer(branches: Branch[]): Branch[] {
    const unlike = branches.length > 1 ? merged(branches, relevance.keyOf) : branches;
    if (unlike.length <= MOST_OPEN) return unlike;
    exact = false;
    return stratifiedSample(unlike, SAMPLE, relevance.ownKeyOf);
  }

  function playOne(from: Branch, instruction: Instruction, into: Branch[]): void {
    const { race, events, chance } = from;
    if (relevance.isSettled(from)) into.push(from);
    else if ('type' in instruction)
      into.push({ race: applyDelta(race, instruction), events: [...events, instruction], chance });
    else if (!('roll' in instruction)) playAll(from, instruction(from), into);
    else if (!relevance.dependsOn(instruction)) playAll(from, instruction.follow(instruction.roll(ONES)), into);
    else {
      for (const roll of everyRoll(instruction)) {
        playAll({ race, events, chance: chance * roll.chance }, instruction.follow(roll.rolled), into);
      }
    }
  }

  function playAll(from: Branch, instructions: readonly Instruction[], into: Branch[]): void {
    let branches = [from];
    for (const instruction of instructions) {
      const open = fewer(branches);
      branches = [];
      for (const branch of open) playOne(branch, instruction, branches);
    }
    for (const branch of branches) into.push(branch);
  }

  const ends: Branch[] = [];
  playAll({ ...start, chance: 1 }, move, ends);
  return { ends, exact };
}

import { applyDelta } from '../rules/apply';
import type { TestDice } from '../rules/dice';
import type { Played, Stage, Throw } from '../rules/scene';
import { merged, thinned } from './chances';
import { everyRoll } from './every-roll';

/** One way that a move can have gone. It stands for all the others that differ in nothing that matters. */
export interface Branch extends Played {
  readonly chance: number;
}

/** What matters to a forecast. */
export interface Concern {
  /** Dice that cannot change the answer are rolled just once. */
  hangsOn(dice: Throw): boolean;
  /** Whether nothing that is still to come can change the answer. */
  isSettled(played: Played): boolean;
  /** Branches with the same key, at the same point in a move, go on as one. */
  keyOf(played: Played): string;
  /** The part of the key that is about the mover. */
  ownKeyOf(played: Played): string;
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

/** Plays stages with every roll. Like branches are merged between stages, or their number would multiply. */
export function branchesOf(start: Played, move: readonly Stage[], concern: Concern): Branches {
  let exact = true;

  function fewer(branches: Branch[]): Branch[] {
    const unlike = branches.length > 1 ? merged(branches, concern.keyOf) : branches;
    if (unlike.length <= MOST_OPEN) return unlike;
    exact = false;
    return thinned(unlike, SAMPLE, concern.ownKeyOf);
  }

  function playOne(from: Branch, stage: Stage, into: Branch[]): void {
    const { race, events, chance } = from;
    if (concern.isSettled(from)) into.push(from);
    else if ('type' in stage) into.push({ race: applyDelta(race, stage), events: [...events, stage], chance });
    else if (!('roll' in stage)) playAll(from, stage(from), into);
    else if (!concern.hangsOn(stage)) playAll(from, stage.follow(stage.roll(ONES)), into);
    else {
      for (const roll of everyRoll(stage)) {
        playAll({ race, events, chance: chance * roll.chance }, stage.follow(roll.rolled), into);
      }
    }
  }

  function playAll(from: Branch, stages: readonly Stage[], into: Branch[]): void {
    let branches = [from];
    for (const stage of stages) {
      const open = fewer(branches);
      branches = [];
      for (const branch of open) playOne(branch, stage, branches);
    }
    for (const branch of branches) into.push(branch);
  }

  const ends: Branch[] = [];
  playAll({ ...start, chance: 1 }, move, ends);
  return { ends, exact };
}

import { memo } from '../../../memo';
import { hitsOf, travel } from '../placement/travel';
import { shift } from '../rules/gears';
import { type Instruction, rollInstruction } from '../rules/instructions';
import { legsOf, templateInstruction } from '../rules/move';
import { offerInstruction } from '../rules/offers';
import type { DeltaChoice, DeltaRace, Odds } from '../state';
import { branchesOf } from './branches';
import { merged } from './chances';
import { type MoveResult, moveResultKey, resultOf } from './move-result';
import { preview } from './preview';
import { relevanceFor } from './relevance';

export interface PossibleResult extends MoveResult {
  /** From 0 to 1. */
  readonly chance: number;
  /** The cars in the way of its run, in the order reached. */
  readonly hits: readonly number[];
}

export interface Forecast {
  /** Everything that can become of the car. The chances add up to 1. */
  readonly results: readonly PossibleResult[];
  /** The choice's own test, unless it has none or the edge or the finish makes its result irrelevant. */
  readonly test: Odds | undefined;
  /** False only for a pile-up at the finish, where a sample stands for all the ways that the rivals can come to rest. */
  readonly exact: boolean;
}

function instructionsFor(race: DeltaRace, car: number, choice: DeltaChoice): Instruction[] {
  switch (choice.does) {
    case 'name':
      return [];
    case 'gear':
      return [
        rollInstruction({
          car,
          roll: (dice) => shift(race, car, choice.gear, dice),
          resultKey: ({ gear }) => gear,
          follow: (made) => [{ type: 'geared', shifts: [made] }],
        }),
      ];
    case 'template':
      return [templateInstruction(race, car, choice)];
    default:
      return [offerInstruction(race, car, choice)];
  }
}

function computeForecast(race: DeltaRace, car: number, choice: DeltaChoice): Forecast {
  const previewed = preview(race, car, choice);
  const relevance = relevanceFor(race, car, previewed);
  const { ends, exact } = branchesOf({ race, events: [] }, instructionsFor(race, car, choice), relevance);
  const distinct = merged(ends, (branch) => moveResultKey(resultOf(race, car, branch))).map((branch) => ({
    ...resultOf(race, car, branch),
    chance: branch.chance,
  }));
  const hitsBy = ({ run }: MoveResult): readonly number[] => {
    if (run !== 'short') return run === 'full' ? previewed.hits : [];
    return hitsOf(race, car, travel(race, race.cars[car]!, legsOf('straight', 'fail'), 0)).map((hit) => hit.car);
  };
  const idle = distinct.every(({ hitEdge }) => hitEdge) || distinct.every(({ status }) => status === 'finished');
  return {
    results: distinct.map((result) => ({ ...result, hits: hitsBy(result) })),
    test: idle ? undefined : previewed.odds,
    exact,
  };
}

/** The pad, the panel and the board all ask about the same choices. */
const known: (race: DeltaRace) => Map<string, Forecast> = memo(() => new Map());

/** The odds of what will happen to a car, found by running the rules' own instructions for the move with every roll. */
export function forecast(race: DeltaRace, car: number, choice: DeltaChoice): Forecast {
  const key = `${car} ${choice.id}`;
  const made = known(race).get(key) ?? computeForecast(race, car, choice);
  known(race).set(key, made);
  return made;
}

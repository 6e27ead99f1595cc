import { memo } from '../../../memo';
import { hitsOf, travel } from '../placement/travel';
import { shift } from '../rules/gears';
import { legsOf, templateStage } from '../rules/move';
import { offerStage } from '../rules/offers';
import { type Stage, thrown } from '../rules/scene';
import type { DeltaChoice, DeltaRace, Odds } from '../state';
import { branchesOf } from './branches';
import { merged } from './chances';
import { concernFor } from './concern';
import { type Fate, fateKey, fateOf } from './fate';
import { preview } from './preview';

export interface Prospect extends Fate {
  /** From 0 to 1. */
  readonly chance: number;
  /** The cars in the way of its run, in the order reached. */
  readonly hits: readonly number[];
}

export interface Forecast {
  /** Everything that can become of the car. The chances add up to 1. */
  readonly prospects: readonly Prospect[];
  /** The choice's own test, unless it has none or the edge or the finish makes it idle. */
  readonly test: Odds | undefined;
  /** False only for a pile-up at the finish, where a sample stands for all the ways that the rivals can come to rest. */
  readonly exact: boolean;
}

function stagesOf(race: DeltaRace, car: number, choice: DeltaChoice): Stage[] {
  switch (choice.does) {
    case 'name':
      return [];
    case 'gear':
      return [
        thrown({
          car,
          roll: (dice) => shift(race, car, choice.gear, dice),
          gist: ({ gear }) => gear,
          follow: (made) => [{ type: 'geared', shifts: [made] }],
        }),
      ];
    case 'template':
      return [templateStage(race, car, choice)];
    default:
      return [offerStage(race, car, choice)];
  }
}

function workOut(race: DeltaRace, car: number, choice: DeltaChoice): Forecast {
  const seen = preview(race, car, choice);
  const concern = concernFor(race, car, seen);
  const { ends, exact } = branchesOf({ race, events: [] }, stagesOf(race, car, choice), concern);
  const fates = merged(ends, (branch) => fateKey(fateOf(race, car, branch))).map((branch) => ({
    ...fateOf(race, car, branch),
    chance: branch.chance,
  }));
  const hitsBy = ({ run }: Fate): readonly number[] => {
    if (run !== 'short') return run === 'full' ? seen.hits : [];
    return hitsOf(race, car, travel(race, race.cars[car]!, legsOf('straight', 'fail'), 0)).map((hit) => hit.car);
  };
  const idle = fates.every(({ hitEdge }) => hitEdge) || fates.every(({ status }) => status === 'finished');
  return {
    prospects: fates.map((fate) => ({ ...fate, hits: hitsBy(fate) })),
    test: idle ? undefined : seen.odds,
    exact,
  };
}

/** The pad, the panel and the board all ask about the same choices. */
const known: (race: DeltaRace) => Map<string, Forecast> = memo(() => new Map());

/** The odds of what will happen to a car, found by playing the rules' own stages of the move with every roll. */
export function forecast(race: DeltaRace, car: number, choice: DeltaChoice): Forecast {
  const key = `${car} ${choice.id}`;
  const made = known(race).get(key) ?? workOut(race, car, choice);
  known(race).set(key, made);
  return made;
}

import { slowestFirst } from '../../games/vector/escape';
import type { VectorPrompt, VectorRace } from '../../games/vector/state';
import { SQUARE } from '../../geometry/point';
import type { BotLevel, BotRandom } from '../roster/levels';
import { moveCosts, startCosts } from './costs';
import { distanceLeft } from './distance-left';

/** How a level's view of a move differs from the truth. All figures but `blunderChance` are in moves. */
interface Fallibility {
  /** The most by which it misjudges what a move costs. */
  readonly noise: number;
  /** What a square gained on this move seems to be worth. Below zero, it brakes early. */
  readonly greed: number;
  /** The chance on each move that it does not see that it is going too fast to stop. */
  readonly blunderChance: number;
}

const FALLIBILITY: Readonly<Record<BotLevel, Fallibility>> = {
  reckless: { noise: 1.5, greed: 2, blunderChance: 0.12 },
  easy: { noise: 2.6, greed: 0, blunderChance: 0.002 },
  normal: { noise: 1.6, greed: 0, blunderChance: 0 },
  expert: { noise: 0.0001, greed: 0, blunderChance: 0 },
};

function cheapest<C>(choices: readonly C[], costs: readonly number[]): C {
  return choices[costs.indexOf(Math.min(...costs))]!;
}

export function chooseVector(race: VectorRace, prompt: VectorPrompt, level: BotLevel, botRandom: BotRandom): string {
  const { noise, greed, blunderChance } = FALLIBILITY[level];
  if (prompt.kind === 'start') {
    const costs = startCosts(race, prompt.choices).map((cost) => cost + noise * botRandom.fraction());
    return cheapest(prompt.choices, costs).id;
  }
  const { choices } = prompt;
  const finishes = choices.map(({ finishAt }) => finishAt);
  if (finishes.some(Number.isFinite)) return cheapest(choices, finishes).id;

  const car = race.cars[prompt.car]!;
  const costs = moveCosts(race, car, choices);
  const least = Math.min(...costs);
  if (least === Infinity) return slowestFirst(choices)[0]!.id;
  const blunders = botRandom.fraction() < blunderChance;
  const perceived = choices.map((choice, i) => {
    const cost = blunders && costs[i] === Infinity ? least : costs[i]!;
    return cost + noise * botRandom.fraction() + (greed * distanceLeft(race, choice)) / SQUARE;
  });
  return cheapest(choices, perceived).id;
}

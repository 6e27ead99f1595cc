import { slowestFirst } from '../../games/vector/escape';
import type { VectorPrompt, VectorRace } from '../../games/vector/state';
import { SQUARE } from '../../geometry/point';
import type { BotLevel, BotRandom } from '../roster/levels';
import { moveCosts, startCosts } from './costs';
import { groundLeft } from './ground';

/** How a level's view of a move differs from the truth. All figures but `blindness` are in moves. */
interface Temper {
  /** The most by which it misjudges what a move costs. */
  readonly blur: number;
  /** What a square gained on this move seems to be worth. Below zero, it brakes early. */
  readonly haste: number;
  /** The chance on each move that it does not see that it is going too fast to stop. */
  readonly blindness: number;
}

const TEMPERS: Readonly<Record<BotLevel, Temper>> = {
  reckless: { blur: 1.5, haste: 2, blindness: 0.12 },
  easy: { blur: 2.6, haste: 0, blindness: 0.002 },
  normal: { blur: 1.6, haste: 0, blindness: 0 },
  expert: { blur: 0.0001, haste: 0, blindness: 0 },
};

function cheapest<C>(choices: readonly C[], costs: readonly number[]): C {
  return choices[costs.indexOf(Math.min(...costs))]!;
}

export function chooseVector(race: VectorRace, prompt: VectorPrompt, level: BotLevel, botRandom: BotRandom): string {
  const { blur, haste, blindness } = TEMPERS[level];
  if (prompt.kind === 'start') {
    const costs = startCosts(race, prompt.choices).map((cost) => cost + blur * botRandom.fraction());
    return cheapest(prompt.choices, costs).id;
  }
  const { choices } = prompt;
  const finishes = choices.map(({ finishAt }) => finishAt);
  if (finishes.some(Number.isFinite)) return cheapest(choices, finishes).id;

  const car = race.cars[prompt.car]!;
  const costs = moveCosts(race, car, choices);
  const least = Math.min(...costs);
  if (least === Infinity) return slowestFirst(choices)[0]!.id;
  const blind = botRandom.fraction() < blindness;
  const seeming = choices.map((choice, i) => {
    const cost = blind && costs[i] === Infinity ? least : costs[i]!;
    return cost + blur * botRandom.fraction() + (haste * groundLeft(race, choice)) / SQUARE;
  });
  return cheapest(choices, seeming).id;
}

import { preview } from '../../games/delta/forecast/preview';
import { stepped, stepsIn } from '../../games/delta/placement/shapes';
import type { DeltaChoice, DeltaPrompt, DeltaRace } from '../../games/delta/state';
import { toNextGate } from '../../track/query/distance';
import { drive } from '../../track/query/drive';
import { MOVE_LENGTH } from './cost-map';

/** The first of the items with the least cost. */
export function cheapest<T>(items: readonly T[], cost: (item: T) => number): T {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))]!;
}

/** The road gained by a choice and the Straight after it, less something for a roll that may fail. */
function gain(race: DeltaRace, car: number, choice: DeltaChoice): number {
  const me = race.cars[car]!;
  const { path, end, stop, odds, gear } = preview(race, car, choice);
  if (stop === 'finish') return 10 * MOVE_LENGTH;
  let { gates } = me;
  for (let i = 1; i < path.length; i++) gates = drive(race, gates, path[i - 1]!, path[i]!).gates;
  const steps = stepsIn(MOVE_LENGTH, end.heading);
  const onward = drive(race, gates, end.at, stepped(end.at, end.heading, steps));
  if (onward.finishAt <= 1) return 5 * MOVE_LENGTH;
  const reach = onward.exitAt > 1 ? steps : Math.max(0, Math.floor(onward.exitAt * steps) - 1);
  const sighted = stepped(end.at, end.heading, reach);
  // Across a gate, distances to the two gates cannot be compared: take the straight line for the part before it.
  const gained =
    onward.gates === me.gates
      ? me.toGo - toNextGate(race, me.gates, sighted)
      : me.toGo + toNextGate(race, me.gates, sighted);
  const failing = odds && choice.does === 'template' && choice.template !== 'straight' ? odds.fail / odds.outOf : 0;
  return gained - failing * MOVE_LENGTH - (stop ? MOVE_LENGTH : 0) - ((me.gear - gear) * MOVE_LENGTH) / 2;
}

/** Takes the gear nearest to `pace`, and whatever gains most road now. It needs no cost map, and sees no other car. */
export function chooseGreedily(race: DeltaRace, prompt: DeltaPrompt, pace: number): DeltaChoice {
  if (prompt.kind === 'gear') return cheapest(prompt.choices, ({ gear }) => Math.abs(gear - pace));
  const choices: readonly DeltaChoice[] = prompt.choices;
  if (prompt.kind === 'stop') {
    const [rollOn, stop] = choices;
    return gain(race, prompt.car, rollOn!) > 0 ? rollOn! : stop!;
  }
  // A Straight is always tried for its boost, and a turn is never tested by choice.
  const wanted = (choice: DeltaChoice): boolean =>
    choice.does === 'template'
      ? (choice.test === 'optional') === (choice.template === 'straight')
      : choice.does !== 'name';
  return cheapest(choices.filter(wanted), (choice) => -gain(race, prompt.car, choice));
}

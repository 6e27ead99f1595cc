import { withCar } from '../../engine/race';
import { turned } from '../../games/delta/placement/shapes';
import { travel } from '../../games/delta/placement/travel';
import { TOP_GEAR } from '../../games/delta/rules/gears';
import { gearAfterTurning, type OfferChoice } from '../../games/delta/rules/offers';
import type { DeltaChoice, DeltaPrompt, DeltaRace, GearChoice } from '../../games/delta/state';
import { SHORT_RUN } from '../../games/delta/tables/templates';
import type { Course } from '../../track/query/drive';
import type { BotLevel, BotRandom } from '../roster/levels';
import { finalLapCostMap, lapCostMap } from './cost-map';
import { cheapest, chooseGreedily } from './greedy';
import { nextPhase } from './rivalry';
import { type BotStyle, Traffic } from './traffic';
import { valueTableOf } from './value-table';

const STYLES: Readonly<Record<Exclude<BotLevel, 'reckless'>, BotStyle>> = {
  easy: { horizon: 'move', aggression: 0, playsToWin: false, replies: 0 },
  normal: { horizon: 'race', aggression: 0.125, playsToWin: false, replies: 0 },
  expert: { horizon: 'race', aggression: 1, playsToWin: true, replies: 1 },
};

/** Costs closer than this many millimetres are decided at random, so that equal bots do not all drive one line. */
const TIE_MARGIN = 6;

/** The gear for a car that has strayed off the lattice. No template needs a roll in it. */
const SAFE_GEAR = 2;

/** Works out, once for each track object, the tables that keep every later decision quick. */
export function precomputeDelta({ track, laps }: Course): void {
  valueTableOf(finalLapCostMap(track));
  if (laps > 1) valueTableOf(lapCostMap(track));
}

/** Drives the best move, or makes a car near by move first if that leaves a better one. */
function chooseMove(
  race: DeltaRace,
  { car, choices }: DeltaPrompt,
  traffic: Traffic,
  botRandom: BotRandom,
): DeltaChoice {
  const candidates = traffic
    .candidates(race, car)
    .map((candidate) => ({ ...candidate, cost: traffic.cost(car, candidate) }));
  const best = cheapest(candidates, ({ cost }) => cost + botRandom.fraction() * TIE_MARGIN);
  // A car that is made to move first could finish first.
  if (best.path.stop === 'finish') return best.choice;
  const near = traffic.neighbours(car).slice(0, 2);
  const worthNaming = (choice: DeltaChoice): boolean =>
    choice.does === 'name' &&
    near.includes(choice.car) &&
    traffic.costAfterNaming(car, choice.car) < best.cost - 2 * TIE_MARGIN;
  return choices.find(worthNaming) ?? best.choice;
}

function offerCost(race: DeltaRace, car: number, choice: OfferChoice, traffic: Traffic): number {
  const me = race.cars[car]!;
  const evaluator = traffic.evaluatorForChoice(car);
  const phase = nextPhase(race, car);
  const heading = 'by' in choice ? turned(me.heading, choice.by) : me.heading;
  // Turning on the spot before the gear step: the car will set off slowly.
  if (!race.geared) return evaluator.candidates({ ...me, heading }, SAFE_GEAR, 1)[0]!.cost;
  const gear = 'by' in choice ? gearAfterTurning(race, car, choice) : choice.does === 'stop' ? 0 : me.gear;
  const still = withCar(race, car, { heading, gear });
  const plain = evaluator.costAt(still.cars[car]!, gear, phase) + traffic.costOfStanding(still, car);
  if (choice.does !== 'boost' && choice.does !== 'rev') return plain;
  const path = travel(race, me, SHORT_RUN, 0);
  const cost = path.stop === 'edge' ? evaluator.costAt(path, 0, phase) : evaluator.costAt(path, gear, phase);
  return plain + (choice.does === 'rev' ? evaluator.profile.rev : 1) * (traffic.cost(car, { path, cost }) - plain);
}

function chooseGear(
  race: DeltaRace,
  car: number,
  choices: readonly GearChoice[],
  traffic: Traffic,
  mayExceedCruise: boolean,
): GearChoice {
  const me = race.cars[car]!;
  const evaluator = traffic.evaluatorForChoice(car);
  const highest = mayExceedCruise ? TOP_GEAR : evaluator.profile.cruiseGear;
  const gearChanges = evaluator.profile.gearChanges[me.gear]!.filter(
    ({ named }, i) => named > 0 && (named <= highest || i === 0),
  );
  const { named } = cheapest(gearChanges, (change) => evaluator.gearChangeCost(me, change));
  return choices.find(({ gear }) => gear === named)!;
}

function choose(race: DeltaRace, prompt: DeltaPrompt, level: BotLevel, botRandom: BotRandom): DeltaChoice {
  const { car } = prompt;
  if (level === 'reckless') return chooseGreedily(race, prompt, TOP_GEAR);
  const style = STYLES[level];
  const traffic = new Traffic(race, style);
  if (!traffic.evaluatorForChoice(car).isOnLattice(race.cars[car]!)) return chooseGreedily(race, prompt, SAFE_GEAR);
  if (prompt.kind === 'template') return chooseMove(race, prompt, traffic, botRandom);
  if (prompt.kind === 'gear') return chooseGear(race, car, prompt.choices, traffic, style.horizon !== 'move');
  return cheapest(prompt.choices, (choice) => offerCost(race, car, choice, traffic));
}

export const chooseDelta = (race: DeltaRace, prompt: DeltaPrompt, level: BotLevel, botRandom: BotRandom): string =>
  choose(race, prompt, level, botRandom).id;

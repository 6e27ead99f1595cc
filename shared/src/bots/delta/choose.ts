import { withCar } from '../../engine/race';
import { turned } from '../../games/delta/placement/shapes';
import { travel } from '../../games/delta/placement/travel';
import { TOP_GEAR } from '../../games/delta/rules/gears';
import { gearAfterTurning, type OfferChoice } from '../../games/delta/rules/offers';
import type { DeltaChoice, DeltaPrompt, DeltaRace, GearChoice } from '../../games/delta/state';
import { SHORT_RUN } from '../../games/delta/tables/templates';
import type { Course } from '../../track/query/drive';
import type { BotLevel, BotRandom } from '../roster/levels';
import { finishAtlas, lapAtlas } from './atlas';
import { cheapest, chooseGreedily } from './greedy';
import { planOf } from './plan';
import { nextPhase } from './rivalry';
import { type Style, Traffic } from './traffic';

const STYLES: Readonly<Record<Exclude<BotLevel, 'reckless'>, Style>> = {
  easy: { sight: 'move', spite: 0, competes: false, replies: 0 },
  normal: { sight: 'race', spite: 0.125, competes: false, replies: 0 },
  expert: { sight: 'race', spite: 1, competes: true, replies: 1 },
};

/** Choices closer than this many millimetres are left to botRandom, so that equal bots do not drive one line. */
const TOSS_UP = 6;

/** The gear for a car that has strayed from the atlas, in which no template needs a roll. */
const CRAWL = 2;

/** Works out, once for each track object, the tables that keep every later decision quick. */
export function studyForDelta({ track, laps }: Course): void {
  planOf(finishAtlas(track));
  if (laps > 1) planOf(lapAtlas(track));
}

/** Drives the best line, or names a car near by if the best line will be better once it has moved. */
function chooseMove(
  race: DeltaRace,
  { car, choices }: DeltaPrompt,
  traffic: Traffic,
  botRandom: BotRandom,
): DeltaChoice {
  const lines = traffic.lines(race, car).map((line) => ({ ...line, cost: traffic.cost(car, line) }));
  const best = cheapest(lines, ({ cost }) => cost + botRandom.fraction() * TOSS_UP);
  // Naming a car gives it the first run at the line.
  if (best.path.stop === 'finish') return best.choice;
  const near = traffic.neighbours(car).slice(0, 2);
  const worthNaming = (choice: DeltaChoice): boolean =>
    choice.does === 'name' &&
    near.includes(choice.car) &&
    traffic.afterNaming(car, choice.car) < best.cost - 2 * TOSS_UP;
  return choices.find(worthNaming) ?? best.choice;
}

function offerCost(race: DeltaRace, car: number, choice: OfferChoice, traffic: Traffic): number {
  const me = race.cars[car]!;
  const judge = traffic.driver(car);
  const phase = nextPhase(race, car);
  const heading = 'by' in choice ? turned(me.heading, choice.by) : me.heading;
  // Turning on the spot before the gear step: the car will set off slowly.
  if (!race.geared) return judge.lines({ ...me, heading }, CRAWL, 1)[0]!.cost;
  const gear = 'by' in choice ? gearAfterTurning(race, car, choice) : choice.does === 'stop' ? 0 : me.gear;
  const still = withCar(race, car, { heading, gear });
  const plain = judge.standing(still.cars[car]!, gear, phase) + traffic.exposure(still, car);
  if (choice.does !== 'boost' && choice.does !== 'rev') return plain;
  const path = travel(race, me, SHORT_RUN, 0);
  const cost = path.stop === 'edge' ? judge.standing(path, 0, phase) : judge.standing(path, gear, phase);
  return plain + (choice.does === 'rev' ? judge.form.rev : 1) * (traffic.cost(car, { path, cost }) - plain);
}

function chooseGear(
  race: DeltaRace,
  car: number,
  choices: readonly GearChoice[],
  traffic: Traffic,
  bold: boolean,
): GearChoice {
  const me = race.cars[car]!;
  const judge = traffic.driver(car);
  const highest = bold ? TOP_GEAR : judge.form.cruise;
  const changes = judge.form.changes[me.gear]!.filter(({ named }, i) => named > 0 && (named <= highest || i === 0));
  const { named } = cheapest(changes, (change) => judge.shifted(me, change));
  return choices.find(({ gear }) => gear === named)!;
}

function choose(race: DeltaRace, prompt: DeltaPrompt, level: BotLevel, botRandom: BotRandom): DeltaChoice {
  const { car } = prompt;
  if (level === 'reckless') return chooseGreedily(race, prompt, TOP_GEAR);
  const style = STYLES[level];
  const traffic = new Traffic(race, style);
  if (!traffic.driver(car).sees(race.cars[car]!)) return chooseGreedily(race, prompt, CRAWL);
  if (prompt.kind === 'template') return chooseMove(race, prompt, traffic, botRandom);
  if (prompt.kind === 'gear') return chooseGear(race, car, prompt.choices, traffic, style.sight !== 'move');
  return cheapest(prompt.choices, (choice) => offerCost(race, car, choice, traffic));
}

export const chooseDelta = (race: DeltaRace, prompt: DeltaPrompt, level: BotLevel, botRandom: BotRandom): string =>
  choose(race, prompt, level, botRandom).id;

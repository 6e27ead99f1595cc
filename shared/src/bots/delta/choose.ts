import { templateChoices } from '../../delta/choices';
import { TOP_GEAR } from '../../delta/gears';
import type { DeltaChoice, DeltaPrompt, DeltaRace, NameChoice, TemplateChoice } from '../../delta/state';
import { hitsOf } from '../../delta/travel';
import { distance } from '../../geometry/point';
import { withCar } from '../../race/race';
import type { Track } from '../../track/track';
import type { BotLevel, Whim } from '../levels';
import { atlasOf, MOVE } from './atlas';
import { formOf } from './form';
import { cheapest, chooseGreedily } from './greedy';
import { Judge, type Line, type Style } from './judge';

const STYLES: Readonly<Record<Exclude<BotLevel, 'reckless'>, Style>> = {
  easy: { depth: 1, gambles: false, attacks: false },
  normal: { depth: 2, gambles: true, attacks: false },
  expert: { depth: TOP_GEAR, gambles: true, attacks: true },
};

/** Choices closer than this many millimetres are left to whim, so that equal bots do not drive one line. */
const TOSS_UP = 6;

/** The gear for a car that has strayed from the atlas, in which no template needs a roll. */
const CRAWL = 2;

/** Works out, once for each track object, the tables that keep every later decision quick. */
export function studyForDelta(track: Track): void {
  atlasOf(track);
}

/** The race if a rival makes its likeliest move now, unless that would ram the car. */
function afterRival(race: DeltaRace, car: number, rival: number): DeltaRace | undefined {
  const judge = new Judge(race, rival, STYLES.easy);
  if (!judge.here) return undefined;
  const { path } = cheapest(judge.lines(templateChoices(race, rival)), ({ cost }) => cost);
  if (hitsOf(race, rival, path).some((hit) => hit.car === car)) return undefined;
  const moved = withCar(race, rival, { at: path.at, heading: path.heading });
  return { ...moved, order: race.order.filter((waiting) => waiting !== rival) };
}

/** Drives the best line, or names a car near by if the best line will be better once it has moved. */
function chooseMove(
  race: DeltaRace,
  car: number,
  choices: readonly (TemplateChoice | NameChoice)[],
  judge: Judge,
  whim: Whim,
): DeltaChoice {
  const lines = judge.lines(choices.filter((choice) => choice.does === 'template'));
  const costs = new Map<Line, number>(lines.map((line) => [line, judge.inTraffic(race, line)]));
  const best = cheapest(lines, (line) => costs.get(line)! + whim.fraction() * TOSS_UP);
  // Naming a car gives it the first run at the line.
  if (best.path.stop === 'finish') return best.choice;
  const worthNaming = (choice: DeltaChoice): boolean => {
    if (choice.does !== 'name' || distance(race.cars[car]!.at, race.cars[choice.car]!.at) > 1.5 * MOVE) return false;
    const field = afterRival(race, car, choice.car);
    return field !== undefined && lines.some((line) => judge.inTraffic(field, line) < costs.get(best)! - 2 * TOSS_UP);
  };
  return choices.find(worthNaming) ?? best.choice;
}

function choose(race: DeltaRace, prompt: DeltaPrompt, level: BotLevel, whim: Whim): DeltaChoice {
  const { car } = prompt;
  if (level === 'reckless') return chooseGreedily(race, prompt, TOP_GEAR);
  const judge = new Judge(race, car, STYLES[level]);
  if (!judge.here) return chooseGreedily(race, prompt, CRAWL);
  if (prompt.kind === 'template') return chooseMove(race, car, prompt.choices, judge, whim);
  if (prompt.kind !== 'gear') return cheapest(prompt.choices, (choice) => judge.offer(choice));
  const highest = level === 'easy' ? formOf(race, car).cruise : TOP_GEAR;
  const gears = prompt.choices.filter(({ gear }, i) => gear > 0 && (gear <= highest || i === 0));
  const costs = judge.gears(gears.map(({ gear }) => gear));
  return gears[costs.indexOf(Math.min(...costs))]!;
}

export const chooseDelta = (race: DeltaRace, prompt: DeltaPrompt, level: BotLevel, whim: Whim): string =>
  choose(race, prompt, level, whim).id;

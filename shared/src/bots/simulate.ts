import { COLOURS, GAME_OPTIONS, RULES_VERSION, type RuleOption } from '../engine/setup';
import { winner } from '../engine/standings';
import type { DeltaEvent, DeltaRace } from '../games/delta/state';
import { type CarModel, type DriverGrade, stockMachine } from '../games/delta/tables/cars';
import { TEMPLATE_IDS, type TemplateId } from '../games/delta/tables/templates';
import type { Race, RaceEvent, RaceSetup } from '../games/types';
import { fieldSize, type GameId, type Track } from '../track/track';
import { type PlayedRace, playOut } from './play-out';
import type { BotLevel } from './roster/levels';

export interface Simulation {
  readonly game: GameId;
  readonly track: Track;
  readonly bots: readonly BotLevel[];
  readonly races: number;
  readonly seed: string;
  readonly laps?: number;
  readonly rules?: readonly RuleOption[];
  /** One for each bot, or one for them all. */
  readonly cars?: readonly CarModel[];
  readonly drivers?: readonly DriverGrade[];
}

/** Means for one race. */
export interface BotFigures {
  /** Moves in Vector, templates in Delta. */
  moves: number;
  finishes: number;
  crashes: number;
  rams: number;
  lossesOfControl: number;
  edgeHits: number;
  wrecks: number;
  /** The part of its moves made with each template. Delta only. */
  templateShare: Partial<Record<TemplateId, number>>;
}

export interface Figures {
  readonly races: number;
  /** Races with a winner. */
  readonly finished: number;
  readonly winsByBot: readonly number[];
  readonly winsBySlot: readonly number[];
  /** Rounds in Vector, turns in Delta, until the last car is home or out. */
  readonly meanTurns: number;
  readonly byBot: readonly BotFigures[];
}

function settingsFault({ game, track, bots, laps = 1, rules = [], cars, drivers }: Simulation): string | undefined {
  if (!track.games.includes(game)) return `${track.name} does not suit the game "${game}".`;
  const places = fieldSize(track, game);
  if (bots.length > places) return `${track.name} has room for ${places} cars, not ${bots.length}.`;
  if (laps > 1 && !track.circuit) return `${track.name} is a sprint, so it has no laps.`;
  const own: readonly RuleOption[] = GAME_OPTIONS[game];
  const foreign = rules.find((rule) => !own.includes(rule));
  if (foreign) return `The game "${game}" has no rule "${foreign}". Its rules are ${own.join(', ')}.`;
  if (game === 'vector' && (cars || drivers)) return 'Only Delta has a choice of cars and drivers.';
  const uneven = [cars, drivers].some((list) => list && list.length !== 1 && list.length !== bots.length);
  return uneven ? `Name one car or driver for each of the ${bots.length} bots, or one for them all.` : undefined;
}

function setupOf({ game, bots, laps = 1, rules = [], cars = [], drivers = [] }: Simulation): RaceSetup {
  const entrants = bots.map((level, car) => ({
    name: `${level} ${car + 1}`,
    colour: COLOURS[car]!,
    number: car + 1,
    ...(game === 'delta' && stockMachine(cars[car] ?? cars[0], drivers[car] ?? drivers[0])),
  }));
  return { game, rulesVersion: RULES_VERSION, laps, options: rules, entrants } as RaceSetup;
}

/** Each race draws its own lots, so a bot's slot is dealt by lot too. */
const slotOf = (race: Race | DeltaRace, car: number): number =>
  race.game === 'vector' ? race.order.indexOf(car) : race.slots[car]!;

const turnsOf = (race: Race | DeltaRace): number => (race.game === 'vector' ? race.round : race.turn);

const COUNTED = {
  moved: 'moves',
  placed: 'finishes',
  crashed: 'crashes',
  rammed: 'rams',
  spun: 'lossesOfControl',
  wrecked: 'wrecks',
} as const;

function count(totals: BotFigures[], event: RaceEvent | DeltaEvent): void {
  if (!('car' in event)) return;
  const total = totals[event.car]!;
  if (event.type in COUNTED) total[COUNTED[event.type as keyof typeof COUNTED]]++;
  if (event.type !== 'drove') return;
  if (event.stop === 'edge') total.edgeHits++;
  if (event.template === 'boost') return;
  total.moves++;
  total.templateShare[event.template] = (total.templateShare[event.template] ?? 0) + 1;
}

function means({ templateShare, ...sums }: BotFigures, races: number): BotFigures {
  const used = TEMPLATE_IDS.filter((id) => templateShare[id]);
  return {
    ...(Object.fromEntries(Object.entries(sums).map(([name, sum]) => [name, sum / races])) as typeof sums),
    templateShare: Object.fromEntries(used.map((id) => [id, templateShare[id]! / sums.moves])),
  };
}

/** Races bots against each other. Throws a plain message if the settings do not go together. */
export function simulate(simulation: Simulation, onRace?: (done: number, played: PlayedRace) => void): Figures {
  const fault = settingsFault(simulation);
  if (fault) throw new Error(fault);
  const { track, bots, races, seed } = simulation;
  const setup = setupOf(simulation);
  const winsByBot = bots.map(() => 0);
  const winsBySlot = bots.map(() => 0);
  const nothing = { moves: 0, finishes: 0, crashes: 0, rams: 0, lossesOfControl: 0, edgeHits: 0, wrecks: 0 };
  const totals = bots.map((): BotFigures => ({ ...nothing, templateShare: {} }));
  let finished = 0;
  let turns = 0;
  for (let done = 1; done <= races; done++) {
    const played = playOut(setup, track, bots, `${seed}:${done}`);
    const first = winner(played.race);
    if (first !== undefined) {
      finished++;
      winsByBot[first]!++;
      winsBySlot[slotOf(played.race, first)]!++;
    }
    turns += turnsOf(played.race);
    for (const { events } of played.steps) for (const event of events) count(totals, event);
    onRace?.(done, played);
  }
  const byBot = totals.map((total) => means(total, races));
  return { races, finished, winsByBot, winsBySlot, meanTurns: turns / races, byBot };
}

import { templateInWords } from '../commentary/words';
import type { CommonEvent } from '../engine/race';
import { standings } from '../engine/standings';
import { type Roll, rollsIn } from '../games/delta/rolls';
import { diceRule, passingFaces } from '../games/delta/rules/dice';
import type { DeltaEvent, DeltaRace, Die } from '../games/delta/state';
import { SHORT_RUN } from '../games/delta/tables/templates';
import type { RaceLog } from '../games/log';
import { apply } from '../games/play';
import { distance } from '../geometry/point';
import { momentText as t } from '../text/en/study/moments';

/** An event, with the race just before it. It is in `log.steps[step]`. */
export interface EventInContext {
  readonly step: number;
  readonly race: DeltaRace;
  readonly event: DeltaEvent | CommonEvent;
}

export interface TurnEnd {
  /** 0 is the grid. */
  readonly turn: number;
  /** How many steps of the log show it. */
  readonly upTo: number;
  /** The cars, the leader first. */
  readonly order: readonly number[];
}

export const RISK_KINDS = ['gear', 'turn', 'brake', 'boost', 'ram'] as const;

/** A test that a driver brought on by choice, with something to lose. Being rammed, or fighting a spin, is not one. */
export interface Risk {
  readonly step: number;
  readonly turn: number;
  readonly car: number;
  readonly kind: (typeof RISK_KINDS)[number];
  /** Such as "Sharp left in gear 4". */
  readonly what: string;
  /** The chance, before the roll, of the worst result: a fail, or the loss of a ram. */
  readonly danger: number;
  readonly failed: boolean;
}

/** Every die of a driver's tests. Dice that have no target, such as those for the order, are left out. */
export interface Luck {
  readonly rolled: number;
  readonly passed: number;
  readonly expected: number;
  /** The standard deviation of `passed`, for fair dice. */
  readonly spread: number;
}

export interface DeltaReview {
  readonly turns: readonly TurnEnd[];
  readonly risks: readonly Risk[];
  /** By car. */
  readonly luck: readonly Luck[];
}

export function* eventsInContext(log: RaceLog): Generator<EventInContext> {
  for (const [step, events] of log.steps.entries()) {
    let race = log.races[step] as DeltaRace;
    for (const event of events as readonly EventInContext['event'][]) {
      yield { step, race, event };
      race = apply(race, event) as DeltaRace;
    }
  }
}

function chanceOf(race: DeltaRace, { need }: Die): number {
  const rule = diceRule(race);
  return passingFaces(rule, need) / rule.sides;
}

const diceOf = ({ dice }: Roll): Die[] => dice.filter((die) => die.kind !== 'plain');

/** The chances that none, one and both of a roll's dice pass. */
function scoreChances(race: DeltaRace, roll: Roll): [number, number, number] {
  const [a = 0, b = 0] = diceOf(roll).map((die) => chanceOf(race, die));
  return [(1 - a) * (1 - b), a * (1 - b) + (1 - a) * b, a * b];
}

type Drove = Extract<DeltaEvent, { type: 'drove' }>;

/** A run that met the edge or the finish would have met it on any roll, unless a slipped clutch could stop short. */
function wasIdle(race: DeltaRace, { car, template, test, to, stop }: Drove): boolean {
  if (!stop) return false;
  return template !== 'straight' || test?.result === 'fail' || distance(race.cars[car]!.at, to.at) <= SHORT_RUN[0]![1];
}

/** A rammer that has finished or is wrecked has nothing to lose, and one that the edge has stopped can only be damaged. */
const couldLose = (race: DeltaRace, { car, stop }: Drove): boolean =>
  race.cars[car]!.status === 'running' && (stop !== 'edge' || race.options.includes('damage'));

/** Chances come from what each die needed, as its event has it. `move` is the latest run. */
function risksIn({ step, race, event }: EventInContext, move: Drove | undefined): Risk[] {
  const rolls = rollsIn(event);
  const risk = (roll: Roll, kind: Risk['kind'], what: string): Risk => {
    const [danger] = scoreChances(race, roll);
    return { step, turn: race.turn, car: roll.by, kind, what, danger, failed: roll.result === 'fail' };
  };
  const gearOf = (car: number): number => race.cars[car]!.gear;
  switch (event.type) {
    case 'geared': {
      const tested = event.shifts.filter(({ test }) => test);
      return tested.map(({ car, named }, i) =>
        risk(rolls[i]!, 'gear', t('risk.gear', { from: gearOf(car), to: named })),
      );
    }
    case 'drove': {
      const { template, side, car } = event;
      if (template === 'boost' || wasIdle(race, event)) return [];
      const kind = template === 'straight' ? 'boost' : template === 'brake' ? 'brake' : 'turn';
      return rolls.map((roll) =>
        risk(roll, kind, t('risk.template', { template: templateInWords(template, side), gear: gearOf(car) })),
      );
    }
    case 'rammed': {
      if (move && !couldLose(race, move)) return [];
      const [mine, theirs] = [scoreChances(race, rolls[0]!), scoreChances(race, rolls[1]!)];
      const danger = mine[0] * (theirs[1] + theirs[2]) + mine[1] * theirs[2];
      const ram = risk(rolls[0]!, 'ram', t('risk.ram', { name: race.entrants[event.struck]!.name }));
      return [{ ...ram, danger, failed: event.loser === event.car }];
    }
    default:
      return [];
  }
}

/** Positions by turn, the risks that each driver took, and how the dice treated them. */
export function reviewDelta(log: RaceLog): DeltaReview {
  const turns: TurnEnd[] = [];
  const risks: Risk[] = [];
  const sums = log.race.cars.map(() => ({ rolled: 0, passed: 0, expected: 0, variance: 0 }));
  let move: Drove | undefined;
  for (const inContext of eventsInContext(log)) {
    const { step, race, event } = inContext;
    if (event.type === 'turn' || event.type === 'ended') {
      turns.push({ turn: race.turn, upTo: step + 1, order: standings(race) });
    }
    if (event.type === 'drove') move = event;
    risks.push(...risksIn(inContext, move));
    for (const roll of rollsIn(event)) {
      const sum = sums[roll.by]!;
      for (const die of diceOf(roll)) {
        const chance = chanceOf(race, die);
        sum.rolled++;
        sum.passed += Number(die.passed);
        sum.expected += chance;
        sum.variance += chance * (1 - chance);
      }
    }
  }
  return { turns, risks, luck: sums.map(({ variance, ...sum }) => ({ ...sum, spread: Math.sqrt(variance) })) };
}

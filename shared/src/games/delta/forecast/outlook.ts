import type { DeltaChoice, DeltaRace, Odds } from '../state';
import type { TemplateId } from '../tables/templates';
import { chanceOf, merged } from './chances';
import { forecast, type PossibleResult } from './forecast';

/** The best first. */
const GRADES = ['good', 'fair', 'bad', 'worst'] as const;
export type OutcomeGrade = (typeof GRADES)[number];

export type OutcomeKind =
  | 'finishes'
  | 'wrecked'
  | 'edge'
  | 'loses-control'
  | 'slips'
  | 'new-gear'
  | 'same-gear'
  | 'may-boost'
  | 'may-drift'
  | 'bonus'
  | 'moves'
  | 'boosts'
  | 'stays-put';

export interface Outcome {
  readonly kind: OutcomeKind;
  /** The gear that a change of gear ends in. It is 0 for every other kind. */
  readonly gear: number;
  readonly grade: OutcomeGrade;
  readonly chance: number;
}

export type Certainty = 'certain' | 'possible';

/** The damage tokens that a move may bring, on top of its outcome. */
export interface DamageRisk {
  readonly least: number;
  readonly most: number;
  readonly chance: number;
  readonly certainty: Certainty;
}

/** A forecast, cut down to what a player is told. */
export interface Outlook {
  /** Just one of these will happen. The best is first. */
  readonly outcomes: readonly Outcome[];
  /** False when the chances come from a sample of the rolls. */
  readonly exact: boolean;
  /** The cars that the move rams. */
  readonly rams: Readonly<Record<Certainty, readonly number[]>>;
  /** The edge and the finish, if the move can reach them. */
  readonly stops: readonly { readonly at: 'edge' | 'finish'; readonly certainty: Certainty }[];
  readonly damage: DamageRisk | undefined;
  /** The worst thing that the move can meet, or else the finish. */
  readonly meets: 'edge' | 'ram' | 'finish' | undefined;
  /** Whether it meets that whatever is rolled. */
  readonly surely: boolean;
  readonly test: Odds | undefined;
}

const BONUSES: Readonly<Partial<Record<TemplateId, OutcomeKind>>> = { straight: 'may-boost', brake: 'may-drift' };

function classify(
  fromGear: number,
  choice: DeltaChoice,
  result: PossibleResult,
): readonly [OutcomeKind, OutcomeGrade, gear?: number] {
  if (result.status === 'finished') return ['finishes', 'good'];
  if (result.status === 'out') return ['wrecked', 'worst'];
  if (result.hitEdge) return ['edge', 'bad'];
  if (result.lostControl) return ['loses-control', 'bad'];
  if (result.run === 'short') return ['slips', 'bad'];
  switch (choice.does) {
    case 'gear':
      if (result.gear === choice.gear) return ['new-gear', 'good', result.gear];
      return result.gear === fromGear ? ['same-gear', 'bad', result.gear] : ['new-gear', 'fair', result.gear];
    case 'template':
      return result.bonus ? [BONUSES[choice.template] ?? 'bonus', 'good'] : ['moves', 'fair'];
    default:
      return result.run === 'full' ? ['boosts', 'good'] : ['stays-put', 'fair'];
  }
}

/** No two outcomes of an outlook have the same key. */
export const outcomeKey = ({ kind, gear }: Outcome): string => `${kind} ${gear}`;

function outcomesOf(fromGear: number, choice: DeltaChoice, results: readonly PossibleResult[]): Outcome[] {
  const each = results.map((result): Outcome => {
    const [kind, grade, gear = 0] = classify(fromGear, choice, result);
    return { kind, gear, grade, chance: result.chance };
  });
  return merged(each, outcomeKey).sort((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade));
}

function ramsOf(results: readonly PossibleResult[]): Outlook['rams'] {
  const cars = [...new Set(results.flatMap(({ hits }) => hits))];
  const certain = cars.filter((car) => results.every(({ hits }) => hits.includes(car)));
  return { certain, possible: cars.filter((car) => !certain.includes(car)) };
}

function damageOf(results: readonly PossibleResult[]): DamageRisk | undefined {
  const harmed = results.filter(({ tokens }) => tokens > 0);
  if (harmed.length === 0) return undefined;
  const counts = harmed.map(({ tokens }) => tokens);
  const certainty = harmed.length < results.length ? 'possible' : 'certain';
  return { least: Math.min(...counts), most: Math.max(...counts), chance: chanceOf(harmed), certainty };
}

const MEETS: Readonly<Record<'edge' | 'ram' | 'finish', (result: PossibleResult) => boolean>> = {
  edge: ({ hitEdge }) => hitEdge,
  // Once a car is over the line, a ram that it made on the way can do it no more harm.
  ram: ({ hits, status, lostControl }) => hits.length > 0 && (status !== 'finished' || lostControl),
  finish: ({ status }) => status === 'finished',
};

export function outlook(race: DeltaRace, car: number, choice: DeltaChoice): Outlook {
  const { results, exact, test } = forecast(race, car, choice);
  const meets = (['edge', 'ram', 'finish'] as const).find((what) => results.some(MEETS[what]));
  return {
    outcomes: outcomesOf(race.cars[car]!.gear, choice, results),
    exact,
    rams: ramsOf(results),
    stops: (['edge', 'finish'] as const)
      .filter((at) => results.some(MEETS[at]))
      .map((at) => ({ at, certainty: results.every(MEETS[at]) ? 'certain' : 'possible' })),
    damage: damageOf(results),
    meets,
    surely: meets !== undefined && results.every(MEETS[meets]),
    test,
  };
}

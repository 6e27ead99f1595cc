import type { DeltaChoice, DeltaRace, Odds } from '../state';
import type { TemplateId } from '../tables/templates';
import { chanceOf, merged } from './chances';
import { forecast, type Prospect } from './forecast';

/** The best first. */
const GRADES = ['good', 'fair', 'bad', 'worst'] as const;
export type Grade = (typeof GRADES)[number];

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
  readonly grade: Grade;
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

function classify(fromGear: number, choice: DeltaChoice, fate: Prospect): readonly [OutcomeKind, Grade, gear?: number] {
  if (fate.status === 'finished') return ['finishes', 'good'];
  if (fate.status === 'out') return ['wrecked', 'worst'];
  if (fate.hitEdge) return ['edge', 'bad'];
  if (fate.lostControl) return ['loses-control', 'bad'];
  if (fate.run === 'short') return ['slips', 'bad'];
  switch (choice.does) {
    case 'gear':
      if (fate.gear === choice.gear) return ['new-gear', 'good', fate.gear];
      return fate.gear === fromGear ? ['same-gear', 'bad', fate.gear] : ['new-gear', 'fair', fate.gear];
    case 'template':
      return fate.bonus ? [BONUSES[choice.template] ?? 'bonus', 'good'] : ['moves', 'fair'];
    default:
      return fate.run === 'full' ? ['boosts', 'good'] : ['stays-put', 'fair'];
  }
}

/** No two outcomes of an outlook have the same key. */
export const outcomeKey = ({ kind, gear }: Outcome): string => `${kind} ${gear}`;

function outcomesOf(fromGear: number, choice: DeltaChoice, prospects: readonly Prospect[]): Outcome[] {
  const each = prospects.map((prospect): Outcome => {
    const [kind, grade, gear = 0] = classify(fromGear, choice, prospect);
    return { kind, gear, grade, chance: prospect.chance };
  });
  return merged(each, outcomeKey).sort((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade));
}

function ramsOf(prospects: readonly Prospect[]): Outlook['rams'] {
  const cars = [...new Set(prospects.flatMap(({ hits }) => hits))];
  const certain = cars.filter((car) => prospects.every(({ hits }) => hits.includes(car)));
  return { certain, possible: cars.filter((car) => !certain.includes(car)) };
}

function damageOf(prospects: readonly Prospect[]): DamageRisk | undefined {
  const harmed = prospects.filter(({ tokens }) => tokens > 0);
  if (harmed.length === 0) return undefined;
  const counts = harmed.map(({ tokens }) => tokens);
  const certainty = harmed.length < prospects.length ? 'possible' : 'certain';
  return { least: Math.min(...counts), most: Math.max(...counts), chance: chanceOf(harmed), certainty };
}

const MEETS: Readonly<Record<'edge' | 'ram' | 'finish', (prospect: Prospect) => boolean>> = {
  edge: ({ hitEdge }) => hitEdge,
  // Once a car is over the line, a ram that it made on the way can do it no more harm.
  ram: ({ hits, status, lostControl }) => hits.length > 0 && (status !== 'finished' || lostControl),
  finish: ({ status }) => status === 'finished',
};

export function outlook(race: DeltaRace, car: number, choice: DeltaChoice): Outlook {
  const { prospects, exact, test } = forecast(race, car, choice);
  const meets = (['edge', 'ram', 'finish'] as const).find((what) => prospects.some(MEETS[what]));
  return {
    outcomes: outcomesOf(race.cars[car]!.gear, choice, prospects),
    exact,
    rams: ramsOf(prospects),
    stops: (['edge', 'finish'] as const)
      .filter((at) => prospects.some(MEETS[at]))
      .map((at) => ({ at, certainty: prospects.every(MEETS[at]) ? 'certain' : 'possible' })),
    damage: damageOf(prospects),
    meets,
    surely: meets !== undefined && prospects.every(MEETS[meets]),
    test,
  };
}

import { counted, listed, nameOf } from '../../../commentary/words';
import { percent } from '../../../text/numbers';
import type { DeltaChoice, DeltaRace, Odds } from '../state';
import { chanceOf, merged } from './chances';
import { type Forecast, forecast, type Prospect } from './forecast';

/** The best first. */
export const GRADES = ['good', 'fair', 'bad', 'worst'] as const;
export type Grade = (typeof GRADES)[number];

export interface Outcome {
  /** Such as "loses control". */
  readonly what: string;
  readonly grade: Grade;
  readonly chance: number;
  /** Such as "31%". */
  readonly share: string;
}

/** A forecast in a few words. */
export interface Outlook {
  /** Just one of these will happen. The best is first. */
  readonly outcomes: readonly Outcome[];
  /** Such as "rams Ben" and "may ram Cat". */
  readonly rams: readonly string[];
  /** Such as "hits the edge" or "may finish". */
  readonly stops: readonly string[];
  /** Such as "1 damage token" or "31% risk of 1–3 damage tokens". It comes on top of an outcome. */
  readonly damage: string | undefined;
  /** The worst thing that the move can meet, or else the finish. */
  readonly meets: 'edge' | 'ram' | 'finish' | undefined;
  /** Whether it meets that whatever is rolled. */
  readonly surely: boolean;
  readonly test: Odds | undefined;
}

const BONUSES: Readonly<Record<string, string>> = { straight: 'may boost', brake: 'may drift or skid' };

function verdict(from: number, choice: DeltaChoice, fate: Prospect): readonly [what: string, grade: Grade] {
  if (fate.status === 'finished') return ['finishes', 'good'];
  if (fate.status === 'out') return ['is wrecked', 'worst'];
  if (fate.hitEdge) return ['hits the edge (gear 0)', 'bad'];
  if (fate.lostControl) return ['loses control', 'bad'];
  if (fate.run === 'short') return ['moves only 8 cm', 'bad'];
  switch (choice.does) {
    case 'gear':
      if (fate.gear === choice.gear) return [`gear ${fate.gear}`, 'good'];
      return fate.gear === from ? [`stays in gear ${from}`, 'bad'] : [`gear ${fate.gear}`, 'fair'];
    case 'template':
      return fate.bonus ? [BONUSES[choice.template] ?? 'earns a bonus', 'good'] : ['moves', 'fair'];
    default:
      return fate.run === 'full' ? ['boosts', 'good'] : ['stays put', 'fair'];
  }
}

const shareOf = (chance: number, exact: boolean): string => (exact ? '' : '≈') + percent(chance);

function outcomesOf(from: number, choice: DeltaChoice, { prospects, exact }: Forecast): Outcome[] {
  const each = prospects.map((prospect) => {
    const [what, grade] = verdict(from, choice, prospect);
    return { what, grade, chance: prospect.chance };
  });
  return merged(each, ({ what }) => what)
    .map((outcome) => ({ ...outcome, share: shareOf(outcome.chance, exact) }))
    .sort((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade));
}

function ramsOf(prospects: readonly Prospect[], name: (car: number) => string): string[] {
  const cars = [...new Set(prospects.flatMap(({ hits }) => hits))];
  const sure = cars.filter((car) => prospects.every(({ hits }) => hits.includes(car)));
  const unsure = cars.filter((car) => !sure.includes(car));
  return [
    ...(sure.length > 0 ? [`rams ${listed(sure.map(name))}`] : []),
    ...(unsure.length > 0 ? [`may ram ${listed(unsure.map(name))}`] : []),
  ];
}

function damageOf({ prospects, exact }: Forecast): string | undefined {
  const harmed = prospects.filter(({ tokens }) => tokens > 0);
  if (harmed.length === 0) return undefined;
  const counts = harmed.map(({ tokens }) => tokens);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const tokens = `${least < most ? `${least}–` : ''}${counted(most, 'damage token')}`;
  return harmed.length < prospects.length ? `${shareOf(chanceOf(harmed), exact)} risk of ${tokens}` : tokens;
}

const finishes = ({ status }: Prospect): boolean => status === 'finished';
const hitsEdge = ({ hitEdge }: Prospect): boolean => hitEdge;

const STOPS = [
  [hitsEdge, 'hits the edge', 'may hit the edge'],
  [finishes, 'finishes', 'may finish'],
] as const;

const MEETINGS: readonly (readonly [Outlook['meets'], (prospect: Prospect) => boolean])[] = [
  ['edge', hitsEdge],
  // A car that is over the line has nothing to fear from those that it has rammed.
  ['ram', ({ hits, status, lostControl }) => hits.length > 0 && (status !== 'finished' || lostControl)],
  ['finish', finishes],
];

/** `name` is how a rival is called: on the board, it is by number. */
export function outlook(
  race: DeltaRace,
  car: number,
  choice: DeltaChoice,
  name: (car: number) => string = (rival) => nameOf(race, rival),
): Outlook {
  const ahead = forecast(race, car, choice);
  const { prospects, test } = ahead;
  const [meets, met] = MEETINGS.find(([, holds]) => prospects.some(holds)) ?? [];
  return {
    outcomes: outcomesOf(race.cars[car]!.gear, choice, ahead),
    rams: ramsOf(prospects, name),
    stops: STOPS.filter(([holds]) => prospects.some(holds)).map(([holds, will, may]) =>
      prospects.every(holds) ? will : may,
    ),
    damage: damageOf(ahead),
    meets,
    surely: met !== undefined && prospects.every(met),
    test,
  };
}

/** The outcomes that are worth telling, each with its chance unless it is certain, and then any damage. */
export function oddsInWords({ outcomes, damage, meets }: Outlook): string[] {
  const certain = outcomes.length === 1;
  if (certain && !meets) return [];
  const told = outcomes.map(({ what, share }) => (certain ? what : `${share} ${what}`));
  return damage ? [...told, damage] : told;
}

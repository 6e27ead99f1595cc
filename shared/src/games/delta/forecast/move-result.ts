import type { MoveSoFar } from '../rules/instructions';
import { legsOf } from '../rules/move';
import type { DeltaCar, DeltaRace } from '../state';
import { TOKENS } from '../tables/cars';
import { SHORT_RUN } from '../tables/templates';

/** What a move has done to the car that made it. */
export interface MoveResult {
  readonly status: DeltaCar['status'];
  readonly gear: number;
  /** A run is `short` when a Straight's clutch slips. */
  readonly run: 'none' | 'short' | 'full';
  readonly hitEdge: boolean;
  readonly lostControl: boolean;
  readonly bonus: boolean;
  /** Damage tokens gained. */
  readonly tokens: number;
}

const tokensOf = ({ cars }: DeltaRace, car: number): number =>
  TOKENS.reduce((sum, token) => sum + cars[car]!.damage[token], 0);

export function resultOf(before: DeltaRace, car: number, { race, events }: MoveSoFar): MoveResult {
  const { status, gear } = race.cars[car]!;
  const drove = events.find((event) => event.type === 'drove');
  const slipped = drove?.template === 'straight' && legsOf('straight', drove.test?.result) === SHORT_RUN;
  return {
    status,
    gear,
    run: slipped ? 'short' : drove ? 'full' : 'none',
    hitEdge: drove?.stop === 'edge',
    lostControl: events.some((event) => event.type === 'spun' && event.car === car),
    bonus: events.some(({ type }) => type === 'offered'),
    tokens: tokensOf(race, car) - tokensOf(before, car),
  };
}

export const moveResultKey = ({ status, gear, run, hitEdge, lostControl, bonus, tokens }: MoveResult): string =>
  `${status} ${gear} ${run} ${hitEdge} ${lostControl} ${bonus} ${tokens}`;

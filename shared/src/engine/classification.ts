import type { RaceOf } from './race';
import { standings, winner } from './standings';

/** By car, for players' cars only: a bot made its last move, or all of its moves. */
export type BotDriven = Readonly<Record<number, 'finish' | 'throughout'>>;

/** What a race that has ended counts as. */
export interface Classification {
  /** The cars that count, the best first. */
  readonly order: readonly number[];
  /** How many of them, from the first, were not out of the race. None if it was abandoned, or nobody finished. */
  readonly classified: number;
}

/** A car that its player never drove is left out, and those behind it move up. */
export function classify(race: RaceOf, botDriven: BotDriven): Classification {
  const order = standings(race).filter((car) => botDriven[car] !== 'throughout');
  const decided = winner(race) !== undefined && race.ended !== 'abandoned';
  return { order, classified: decided ? order.filter((car) => race.cars[car]!.status !== 'out').length : 0 };
}

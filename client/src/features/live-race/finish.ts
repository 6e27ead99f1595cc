import type { RaceLog } from '@hairpin/shared/games/log';
import { apply } from '@hairpin/shared/games/play';
import type { Race } from '@hairpin/shared/games/types';

/** The race as a car crossed the line. A move with one answer is played within a step, so each event is looked at. */
export function atFinish({ races, steps }: RaceLog, car: number): Race | undefined {
  const finished = ({ cars }: Race): boolean => cars[car]!.status === 'finished';
  const step = races.findIndex(finished) - 1;
  return steps[step]?.reduce((race, event) => (finished(race) ? race : apply(race, event)), races[step]!);
}

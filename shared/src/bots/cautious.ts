import type { Prompt } from '../games/types';

/** Lower is slower. Any other Delta choice comes after these. */
const SLOWEST_FIRST = ['gear-0', 'gear-1', 'gear-2', 'gear-3', 'pass', 'brake'];

function pace(choice: Prompt['choices'][number]): number {
  if ('speed' in choice) return Math.abs(choice.speed[0]) + Math.abs(choice.speed[1]);
  const rank = SLOWEST_FIRST.indexOf(choice.id);
  return rank < 0 ? SLOWEST_FIRST.length : rank;
}

/** A prompt's choices, those that slow the car most first. It searches nothing, so it works when no bot does. */
export const byCaution = ({ choices }: Prompt): string[] =>
  choices.toSorted((a, b) => pace(a) - pace(b)).map(({ id }) => id);

import { SQUARE } from '../../geometry/point';
import type { Course } from '../../track/drive';
import type { Track } from '../../track/track';
import { AT_REST } from '../../vector/apply';
import { landings } from '../../vector/landings';
import type { Landing, Motion, StartPoint } from '../../vector/state';
import { groundLeft, legsOf } from './ground';
import { guessCosts } from './lookahead';
import { tableCost, tableOf } from './table';

export function studyVector(track: Track): void {
  legsOf(track);
  tableOf(track);
}

/** What each choice costs, in moves. Only the differences matter, and Infinity means a crash. */
export function moveCosts(course: Course, car: Motion, choices: readonly Landing[]): number[] {
  const costs = choices.map(({ speed }) => tableCost(course, car, speed));
  return costs.some(Number.isFinite) ? costs : guessCosts(course, choices);
}

export function startCosts(course: Course, choices: readonly StartPoint[]): number[] {
  return choices.map(({ at }) => {
    const car = { at, speed: AT_REST, gates: 0 };
    if (!tableOf(course.track)) return groundLeft(course, car) / SQUARE;
    return Math.min(...landings(course, car).map(({ speed }) => tableCost(course, car, speed)));
  });
}

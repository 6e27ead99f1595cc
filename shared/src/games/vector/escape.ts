import type { Course } from '../../track/query/drive';
import { canStop, landings } from './landings';
import type { Landing } from './state';

const SEARCH_LIMIT = 2000;

const pace = ({ speed }: Landing): number => Math.abs(speed[0]) + Math.abs(speed[1]);

export const slowestFirst = (points: readonly Landing[]): Landing[] => points.toSorted((a, b) => pace(a) - pace(b));

/** Whether, ignoring other cars, some moves from one of these points reach a standstill or the finish. */
export function escapeFrom(
  course: Course,
  points: readonly Landing[],
  limit = SEARCH_LIMIT,
): 'found' | 'none' | 'unknown' {
  // Nearly always hard braking will do, which is far quicker to check than to search for.
  if (points.some((point) => point.status !== 'off' && canStop(course, point))) return 'found';
  // The slowest goes on top of the stack, so braking is tried first.
  const onTrack = (list: readonly Landing[]): Landing[] =>
    slowestFirst(list.filter(({ status }) => status !== 'off')).reverse();
  const stack = onTrack(points);
  const seen = new Set<string>();
  for (let point = stack.pop(); point; point = stack.pop()) {
    if (point.finishAt <= 1 || pace(point) === 0) return 'found';
    const key = `${point.at},${point.speed},${point.gates}`;
    if (seen.has(key)) continue;
    if (seen.add(key).size > limit) return 'unknown';
    stack.push(...onTrack(landings(course, point)));
  }
  return 'none';
}

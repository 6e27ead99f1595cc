import type { Motion } from '../../games/vector/state';
import { drive } from '../../track/query/drive';
import type { Track } from '../../track/track';

type State = readonly [x: number, y: number, dx: number, dy: number, gates: number];

/** The textbook breadth-first search: one car at a time, with a Set of the states seen. */
export function plainSearch(track: Track, laps = 1, from?: Motion): number | null {
  const course = { track, laps };
  const starts = from ? [from] : track.startRows.flat().map((at): Motion => ({ at, speed: [0, 0], gates: 0 }));
  let frontier = starts.map(({ at, speed, gates }): State => [...at, ...speed, gates]);
  const seen = new Set<number>();
  // A number is a much quicker key than a string, which keeps the comparison fair.
  const keyOf = (x: number, y: number, dx: number, dy: number, gates: number) =>
    (((gates * 2048 + x) * 2048 + y) * 128 + dx) * 128 + dy;
  for (let moves = 1; frontier.length > 0; moves++) {
    const next: State[] = [];
    for (const [x, y, speedX, speedY, gates] of frontier) {
      for (let dy = speedY - 1; dy <= speedY + 1; dy++) {
        for (let dx = speedX - 1; dx <= speedX + 1; dx++) {
          const driven = drive(course, gates, [x * 50, y * 50], [(x + dx) * 50, (y + dy) * 50]);
          if (driven.finishAt <= 1) return moves;
          const key = keyOf(x + dx, y + dy, dx, dy, driven.gates);
          if (driven.exitAt !== Infinity || seen.has(key)) continue;
          seen.add(key);
          next.push([x + dx, y + dy, dx, dy, driven.gates]);
        }
      }
    }
    frontier = next;
  }
  return null;
}

import type { Motion } from '../../games/vector/state';
import { inMillimetres, SQUARE } from '../../geometry/point';
import { memo } from '../../memo';
import { gateDistances, NO_ROAD, toNextGate } from '../../track/query/distance';
import { type Course, gatesToFinish } from '../../track/query/drive';
import { roadGridOf, spotOf } from '../../track/query/road-grid';
import type { Track } from '../../track/track';

/** For each gate, the longest way to it by road from the gate before, or from the start. In millimetres. */
export const gateGapsOf: (track: Track) => readonly number[] = memo((track) => {
  const roadGrid = roadGridOf(track);
  const count = track.gates.length;
  return track.gates.map((_, gate) => {
    const ahead = gateDistances(track, gate);
    let gap = 0;
    const include = (spot: number): void => {
      if (ahead[spot]! < NO_ROAD) gap = Math.max(gap, ahead[spot]!);
    };
    if (gate === 0) for (const [x, y] of track.startRows.flat()) include(spotOf(roadGrid, x, y));
    if (gate > 0 || track.circuit) {
      gateDistances(track, (gate + count - 1) % count).forEach((behind, spot) => {
        if (behind <= SQUARE) include(spot);
      });
    }
    return gap;
  });
});

const gapsBefore: (track: Track) => readonly number[] = memo((track) => {
  const sums = [0];
  for (const gap of gateGapsOf(track)) sums.push(sums.at(-1)! + gap);
  return sums;
});

/** Roughly how many millimetres of road are left in the race. It falls whenever the car gains ground. */
export function distanceLeft(course: Course, { at, gates }: Pick<Motion, 'at' | 'gates'>): number {
  const last = gatesToFinish(course);
  if (gates >= last) return 0;
  const sums = gapsBefore(course.track);
  const count = course.track.gates.length;
  const upTo = (gate: number): number => Math.floor(gate / count) * sums[count]! + sums[gate % count]!;
  return toNextGate(course, gates, inMillimetres(at)) + upTo(last) - upTo(gates + 1);
}

import { distance, type Point, SQUARE } from '@hairpin/shared/geometry/point';
import { memo } from '@hairpin/shared/memo';
import { roadOf } from '@hairpin/shared/track/query/road';
import type { Track } from '@hairpin/shared/track/track';
import { boundingBox, grown, middleOf, overlap } from '../scene/box';
import { lerp, noise } from '../scene/motion';
import type { Pen } from '../scene/scene';
import { boundsOf } from './edge';
import { placed } from './pen';

/** A round patch of ground that is off the road. */
interface Clearing {
  readonly at: Point;
  readonly room: number;
}

const LATTICE = 26;
const MAX_ROOM = 4 * SQUARE;
const MIN_ROOM = 1.9 * SQUARE;
const MAX_CLEARINGS = 40;

function roomAt(track: Track, at: Point): number {
  const road = roadOf(track);
  if (road.contains(at)) return 0;
  const { edges } = road;
  const near = edges.found.slice(0, edges.near(...at, ...at, MAX_ROOM));
  return near.reduce((room, segment) => Math.min(room, distance(at, edges.closest(segment, ...at))), MAX_ROOM);
}

/** Places for scenery that do not overlap: the roomiest first, and among those the nearest to the middle. */
const clearingsOf: (track: Track) => readonly Clearing[] = memo((track) => {
  const box = grown(boundsOf(track), 3 * SQUARE);
  const middle = middleOf(box);
  const spots = Array.from({ length: LATTICE ** 2 }, (_, i): Clearing => {
    const across = ((i % LATTICE) + noise(i)) / LATTICE;
    const down = (Math.floor(i / LATTICE) + noise(i, 1)) / LATTICE;
    const at: Point = [lerp(box.left, box.right, across), lerp(box.top, box.bottom, down)];
    return { at, room: roomAt(track, at) };
  });
  const worth = ({ at, room }: Clearing): number => room - distance(at, middle) / 8;
  const chosen: Clearing[] = [];
  for (const spot of spots.filter(({ room }) => room >= MIN_ROOM).sort((a, b) => worth(b) - worth(a))) {
    const apart = chosen.every((other) => distance(other.at, spot.at) > (other.room + spot.room) * 0.8);
    if (apart && chosen.length < MAX_CLEARINGS) chosen.push(spot);
  }
  return chosen;
});

/** Calls `paint` for each clearing on this tile, with the origin at its middle. */
export function paintScenery(pen: Pen, track: Track, paint: (index: number, room: number) => void): void {
  clearingsOf(track).forEach(({ at, room }, index) => {
    if (overlap(boundingBox([at], room), pen.area)) placed(pen, at, 0, () => paint(index, room));
  });
}

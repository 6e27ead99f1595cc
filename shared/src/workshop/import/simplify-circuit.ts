import { distance, type Point } from '../../geometry/point';
import { importText as t } from '../../text/en/workshop/import';
import { checkTrack } from '../../track/compile/check';
import { easeApart, tidy } from '../../track/compile/ease';
import { crossingsOf, eachNearPair } from '../../track/compile/nearness';
import { blur, Polyline } from '../../track/compile/polyline';
import type { CentreLine } from '../../track/format/file';
import type { Lap } from './lap';
import { boxOf } from './trace';

/** All in squares. */
const WIDTH = 5;
const LAPS_TRIED = [200, 250, 320, 400, 500, 620];
const MARGIN = 5;
const MOST_SLIDE = 25;
/** A likeness is good enough if easing moves no part of the road by more than this share of the lap. */
const FAITHFUL = 1 / 85;

/** Roads that run side by side, one each way, cross and cross back in a recording. This parts them. */
function untwisted(points: Point[], closed: boolean): Point[] {
  const heading = (line: Point[], i: number): Point => {
    const [a, b] = [line[Math.max(0, i - 1)]!, line[Math.min(line.length - 1, i + 2)]!];
    return [(b[0] - a[0]) / distance(a, b), (b[1] - a[1]) / distance(a, b)];
  };
  const twists = (line: Point[]): [number, number][] =>
    crossingsOf(line, closed, 1.2).filter(([i, j]) => {
      const [a, b] = [heading(line, i), heading(line, j)];
      return a[0] * b[0] + a[1] * b[1] < -0.9;
    });
  // Undoing a twist turns the road beyond it round, so only pairs are undone: a lone one is a true crossing.
  let line = points;
  for (let left = Math.min(100, twists(line).length) & ~1; left > 0; left--) {
    const [twist] = twists(line);
    if (!twist) return left % 2 ? points : line;
    line = [
      ...line.slice(0, twist[0] + 1),
      ...line.slice(twist[0] + 1, twist[1] + 1).reverse(),
      ...line.slice(twist[1] + 1),
    ];
  }
  return line;
}

function scaled({ points, closed }: Lap, length: number): Point[] {
  const [[left, top]] = boxOf(points);
  const recorded = new Polyline(points, closed);
  // Measured in long strides, since wobbles too small to show would count towards the length.
  const scale = length / new Polyline(recorded.every(recorded.length / 100), closed).length;
  const line = new Polyline(
    points.map(([x, y]) => [(x - left) * scale, (y - top) * scale]),
    closed,
  );
  // Keeping a little to the right gives a road that is driven both ways two sides to be parted into.
  const kept = line.every(1).map(([x, y], i, all): Point => {
    const [dx, dy] = line.direction((i * line.length) / all.length);
    return [x - dy / 50, y + dx / 50];
  });
  return untwisted(
    blur(kept, closed, () => 0.5),
    closed,
  );
}

function isFaithful(original: readonly Point[], eased: readonly Point[]): boolean {
  const near = new Set<number>();
  eachNearPair([...original, ...eased], FAITHFUL * original.length, (i, j) => {
    if (i < original.length && j >= original.length) near.add(i).add(j);
  });
  return near.size === original.length + eased.length;
}

/** The same circuit, begun at the nearest place that is straight enough for a grid, or else the straightest. */
function fromStraight(line: Polyline): Polyline {
  const bend = (far: number): number =>
    Math.max(...[-6, -3, 3, 6].map((on) => distance(line.direction(far), line.direction(far + on))));
  const places = Array.from({ length: 2 * MOST_SLIDE }, (_, i) => (i % 2 ? -1 : 1) * Math.ceil(i / 2));
  const start = places.find((far) => bend(far) < 0.35) ?? places.sort((a, b) => bend(a) - bend(b))[0]!;
  const steps = Math.ceil(line.length);
  return new Polyline(
    Array.from({ length: steps }, (_, i) => line.at(start + (i * line.length) / steps)),
    true,
  );
}

function draw(lap: Lap, length: number): { shape: CentreLine; faithful: boolean; length: number } | undefined {
  const style = { width: WIDTH, closed: lap.closed };
  const original = scaled(lap, length);
  const eased = new Polyline(easeApart(original, style), lap.closed);
  const [[left, top]] = boxOf(eased.points);
  const points = (lap.closed ? fromStraight(eased) : eased)
    .every(2.5)
    .map(([x, y]) => tidy([x - left + MARGIN, y - top + MARGIN]));
  const shape: CentreLine = { kind: 'line', points, ...style, smooth: true };
  const { track } = checkTrack({ format: 'hairpin-track', version: 1, name: '', shape });
  return track && { shape, faithful: isFaithful(original, eased.points), length: eased.length };
}

/** A road that looks like the real one at a size that can be raced: `wanted` squares long, or as short as keeps the likeness. */
export function simplifyCircuit(lap: Lap, wanted?: number): CentreLine {
  let best: CentreLine | undefined;
  for (const length of wanted ? [wanted, ...LAPS_TRIED.filter((longer) => longer > wanted)] : LAPS_TRIED) {
    const drawn = draw(lap, length);
    if (!drawn) continue;
    // Easing changes the length, so a second try allows for that.
    if (wanted) return (draw(lap, (length * length) / drawn.length) ?? drawn).shape;
    if (drawn.faithful) return drawn.shape;
    best = drawn.shape;
  }
  if (best) return best;
  throw new Error(t('tangled'));
}

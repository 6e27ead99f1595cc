import { SeededDice } from '../../dice/seeded';
import { distance, type Point } from '../../geometry/point';
import { checkTrack } from '../compile/check';
import { easeApart, tidy } from '../compile/ease';
import { between, blur, Polyline } from '../compile/polyline';
import type { TrackFile } from '../format/file';
import { USUAL_WIDTH } from '../format/limits';

const FIRST_NAMES = 'Biscuit Button Candle Cocoa Crayon Domino Marble Mustard Noodle Pepper Teapot Thimble'.split(' ');
const LAST_NAMES = 'Park Ring Hill Valley Heights Loop Raceway Meadow Bay Common Springs Downs'.split(' ');

/** Corners scattered with room between them, in the order of a tour that never crosses itself. */
function corners(dice: SeededDice): Point[] {
  const tour: Point[] = [];
  for (const count = 7 + dice.roll(5); tour.length < count;) {
    const point: Point = [dice.fraction() * 64, dice.fraction() * 44];
    if (tour.every((other) => distance(other, point) > 9)) tour.push(point);
  }
  const span = (i: number, j: number): number => distance(tour[i]!, tour[j % tour.length]!);
  for (let shortened = true; shortened;) {
    shortened = false;
    for (let i = 0; i < tour.length; i++) {
      for (let j = i + 2; j < tour.length; j++) {
        if (span(i, j) + span(i + 1, j + 1) >= span(i, i + 1) + span(j, j + 1) - 1e-6) continue;
        tour.splice(i + 1, j - i, ...tour.slice(i + 1, j + 1).reverse());
        shortened = true;
      }
    }
  }
  // The start goes on the longest straight, with room for the grid behind it and a run to the first corner.
  const sides = tour.map((_, i) => span(i, i + 1));
  const longest = sides.indexOf(Math.max(...sides));
  const lap = [...tour.slice(longest + 1), ...tour.slice(0, longest + 1)];
  return [between(lap.at(-1)!, lap[0]!, 0.42), ...lap];
}

/** A new circuit for any text, and the same one for the same text. It always passes its check, for both games. */
export function randomTrack(seed: string): TrackFile {
  const dice = new SeededDice(`surprise:${seed}`);
  const name = [FIRST_NAMES, LAST_NAMES].map((words) => words[dice.roll(words.length) - 1]).join(' ');
  const style = { width: USUAL_WIDTH, closed: true };
  for (;;) {
    const rough = new Polyline(corners(dice), true);
    const scale = (120 + dice.roll(45)) / rough.length;
    let line = rough.every(1 / scale).map(([x, y]): Point => [x * scale, y * scale]);
    for (let pass = 2 + dice.roll(12); pass > 0; pass--) line = blur(line, true, () => 0.6);
    const points = new Polyline(easeApart(line, style), true).every(3).map(tidy);
    const shape = { kind: 'line', points, ...style, smooth: true } as const;
    const file: TrackFile = { format: 'hairpin-track', version: 1, name, shape };
    if (checkTrack(file).track?.grid.length === 8) return file;
  }
}

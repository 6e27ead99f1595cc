import { SeededDice } from '../../dice/seeded';
import type { Point } from '../../geometry/point';
import { compileTrack } from '../../track/compile/compile';

export const mapTrack = (...rows: string[]) =>
  compileTrack({ format: 'hairpin-track', version: 1, name: 'Map', shape: { kind: 'map', rows } });

function drawn(width: number, height: number, mark: (x: number, y: number) => string) {
  return mapTrack(
    ...Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => mark(x, y)).join('')),
  );
}

/** Walls strewn at random, with a start square on the left and a finish square on the right. A way is left open. */
export function strewnMap(seed: string, width: number, height: number, walls: number) {
  const dice = new SeededDice(seed);
  const way = [dice.roll(height) - 1];
  while (way.length < width) way.push(Math.max(0, Math.min(height - 1, way.at(-1)! + dice.roll(3) - 2)));
  return drawn(width, height, (x, y) => {
    if (y !== way[x]) return dice.fraction() < walls ? '#' : '.';
    return x === 0 ? 'S' : x === width - 1 ? 'F' : '.';
  });
}

/** A road that winds from left to right, up and down, and is about `road` squares wide. */
export function windingMap(seed: string, width: number, height: number, road: number) {
  const dice = new SeededDice(seed);
  const waves = 1.5 + dice.fraction();
  const phase = dice.fraction() * 6;
  const centre = Array.from(
    { length: 2 * width },
    (_, i): Point => [i / 2, height / 2 + ((height - road) / 2) * Math.sin(phase + (Math.PI * waves * i) / width)],
  );
  return drawn(width, height, (x, y) => {
    if (!centre.some(([cx, cy]) => (x - cx) ** 2 + (y - cy) ** 2 <= (road / 2) ** 2)) return '#';
    return x === 0 ? 'S' : x === width - 1 ? 'F' : '.';
  });
}

/** Halls joined by a gap at alternate ends. */
export function hallsMap(halls: number, width: number, height: number) {
  return drawn(halls * width - 1, height, (x, y) => {
    const hall = Math.floor(x / width);
    if (x % width === width - 1) return (hall % 2 ? y : height - 1 - y) < width / 2 ? '.' : '#';
    if (hall === 0 && y === 0) return 'S';
    return hall === halls - 1 && y === (halls % 2 ? height - 1 : 0) ? 'F' : '.';
  });
}

/** A square with no walls, and the finish across from four start squares. */
export const openMap = (side: number) =>
  drawn(side, side, (x, y) => (x === 0 && y < 4 ? 'S' : x + y === 2 * side - 2 ? 'F' : '.'));

/** A square maze with thin walls, whose passages are `road` squares wide. */
export function mazeMap(seed: string, side: number, road: number) {
  const dice = new SeededDice(seed);
  const pitch = road + 1;
  const rooms = Math.floor(side / pitch);
  // Each room opens to the right or downward, which joins them all with no loops.
  const opensRight = Array.from({ length: rooms * rooms }, (_, room) =>
    room % rooms === rooms - 1 ? false : room >= rooms * (rooms - 1) || dice.roll(2) === 1,
  );
  const last = rooms * pitch - 2;
  return drawn(last + 1, last + 1, (x, y) => {
    const right = opensRight[Math.floor(y / pitch) * rooms + Math.floor(x / pitch)];
    if ((x % pitch === road && !right) || (y % pitch === road && right) || (x % pitch === road && y % pitch === road))
      return '#';
    return x === 0 && y < 4 && y < road ? 'S' : x + y === 2 * last ? 'F' : '.';
  });
}

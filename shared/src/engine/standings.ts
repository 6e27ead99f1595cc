import { compareProgress, type RaceOf } from './race';

/** Every car, the leader first: those placed, then those still racing by position, then those out by how far they got. */
export function standings({ cars, placed }: RaceOf): number[] {
  const unplaced = cars.map((_, car) => car).filter((car) => !placed.includes(car));
  const racing = unplaced.filter((car) => cars[car]!.status !== 'out');
  const out = unplaced.filter((car) => cars[car]!.status === 'out');
  return [
    ...placed,
    ...racing.sort((a, b) => compareProgress(cars[a]!, cars[b]!)),
    ...out.sort((a, b) => compareProgress(cars[a]!.furthest, cars[b]!.furthest)),
  ];
}

/** Only a car that finishes can win. */
export const winner = (race: RaceOf): number | undefined => race.placed[0];

/** The lap that a car is on, from 1. */
export const lapOf = (race: RaceOf, car: number): number =>
  Math.min(race.laps, Math.floor(race.cars[car]!.gates / race.track.gates.length) + 1);

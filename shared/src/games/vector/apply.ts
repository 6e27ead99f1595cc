import { type Progress, progressed } from '../../engine/race';
import type { Point } from '../../geometry/point';
import type { VectorCar, VectorEvent, VectorRace } from './state';

export const AT_REST: Point = [0, 0];

/** The race once a car has had its go. */
const done = (race: VectorRace, car: number, after: VectorCar): VectorRace => ({
  ...race,
  cars: race.cars.with(car, after),
  queue: race.queue.filter((waiting) => waiting !== car),
});

/** A car on a new point. Its fields are spelt out, since merging two objects costs as much as the rest of a move. */
function arrived(race: VectorRace, before: VectorCar, progress: Progress, at: Point, speed: Point): VectorCar {
  const { gates, toGo, status, furthest, stalled, warned } = progressed(race, before, progress);
  return { gates, toGo, status, furthest, stalled, warned, at, speed, onTrack: true, backIn: before.backIn };
}

function setDown(race: VectorRace, car: number, at: Point, toGo: number): VectorCar {
  const before = race.cars[car]!;
  return arrived(race, before, { gates: before.gates, toGo }, at, AT_REST);
}

export function applyVector(race: VectorRace, event: VectorEvent): VectorRace {
  switch (event.type) {
    case 'drawn':
      return { ...race, order: event.order, queue: event.order.toReversed() };
    case 'started':
      return done(race, event.car, setDown(race, event.car, event.at, event.toGo));
    case 'round':
      return { ...race, round: race.round + 1, first: event.queue[0] ?? race.first, queue: event.queue, arrivals: [] };
    case 'moved': {
      const { car, to, finishAt } = event;
      const before = race.cars[car]!;
      const speed: Point = [to[0] - before.at[0], to[1] - before.at[1]];
      const after = done(race, car, arrived(race, { ...before, stalled: before.stalled + 1 }, event, to, speed));
      return finishAt === undefined ? after : { ...after, arrivals: [...race.arrivals, { car, finishAt }] };
    }
    case 'crashed': {
      const { car, backIn } = event;
      const before = race.cars[car]!;
      return done(
        race,
        car,
        backIn === undefined ? { ...before, status: 'out' } : { ...before, onTrack: false, backIn },
      );
    }
    case 'restarted':
      return { ...race, cars: race.cars.with(event.car, setDown(race, event.car, event.at, event.toGo)) };
  }
}

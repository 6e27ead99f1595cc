import { lapOf } from '../engine/standings';
import type { VectorEvent, VectorRace } from '../games/vector/state';
import type { Point } from '../geometry/point';
import { counted } from './words';

/** A speed in words, such as "3 right, 1 up". */
export function speedInWords([x, y]: Point): string {
  const parts = [x && `${Math.abs(x)} ${x > 0 ? 'right' : 'left'}`, y && `${Math.abs(y)} ${y > 0 ? 'down' : 'up'}`];
  return parts.filter(Boolean).join(', ') || 'standing still';
}

/** The log's sentence for an event, given the race before it. */
export function tellVector(race: VectorRace, event: VectorEvent): string | undefined {
  const nameOf = (car: number): string => race.entrants[car]!.name;
  switch (event.type) {
    case 'drawn':
      return race.cars.length > 1 ? `The order is drawn: ${event.order.map(nameOf).join(', ')}.` : undefined;
    case 'started':
      return `${nameOf(event.car)} takes a start point.`;
    case 'round':
      return undefined;
    case 'moved': {
      const { at } = race.cars[event.car]!;
      const speed: Point = [event.to[0] - at[0], event.to[1] - at[1]];
      if (speed[0] === 0 && speed[1] === 0) return `${nameOf(event.car)} stands still.`;
      const move = `${nameOf(event.car)} moves ${speedInWords(speed)}`;
      if (event.finishAt !== undefined) return `${move} and crosses the finish line.`;
      const lap = lapOf(race, event.car);
      return event.gates >= lap * race.track.gates.length ? `${move} and starts lap ${lap + 1}.` : `${move}.`;
    }
    case 'crashed': {
      const fate = event.backIn ? `misses ${counted(event.backIn - race.round - 1, 'round')}` : 'is out';
      return `${nameOf(event.car)} has no point left on the track, crashes and ${fate}.`;
    }
    case 'restarted':
      return `${nameOf(event.car)} restarts from a standstill.`;
  }
}

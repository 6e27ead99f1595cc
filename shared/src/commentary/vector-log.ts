import { lapOf } from '../engine/standings';
import type { VectorEvent, VectorRace } from '../games/vector/state';
import type { Point } from '../geometry/point';
import { logText as t } from '../text/en/games/race-log';
import { list } from '../text/messages';
import { nameOf } from './words';

/** Such as "3 right, 1 up". */
export function speedInWords([x, y]: Point): string {
  const across = x === 0 ? [] : [t(x > 0 ? 'speed.right' : 'speed.left', { squares: Math.abs(x) })];
  const down = y === 0 ? [] : [t(y > 0 ? 'speed.down' : 'speed.up', { squares: Math.abs(y) })];
  return list([...across, ...down], 'unit') || t('speed.none');
}

function tellMove(race: VectorRace, { car, to, gates, finishAt }: Extract<VectorEvent, { type: 'moved' }>): string {
  const name = nameOf(race, car);
  const { at } = race.cars[car]!;
  if (to[0] === at[0] && to[1] === at[1]) return t('stoodStill', { name });
  const speed = speedInWords([to[0] - at[0], to[1] - at[1]]);
  if (finishAt !== undefined) return t('moved.finish', { name, speed });
  const lap = lapOf(race, car);
  return gates >= lap * race.track.gates.length
    ? t('moved.lap', { name, speed, lap: lap + 1 })
    : t('moved', { name, speed });
}

/** The log's sentence for an event, given the race before it. */
export function tellVector(race: VectorRace, event: VectorEvent): string | undefined {
  const name = 'car' in event ? nameOf(race, event.car) : '';
  switch (event.type) {
    case 'drawn': {
      const names = event.order.map((car) => nameOf(race, car));
      return race.cars.length > 1 ? t('drawn', { names: list(names, 'unit') }) : undefined;
    }
    case 'started':
      return t('started', { name });
    case 'round':
      return undefined;
    case 'moved':
      return tellMove(race, event);
    case 'crashed':
      return event.backIn
        ? t('crashed.waits', { name, rounds: event.backIn - race.round - 1 })
        : t('crashed.out', { name });
    case 'restarted':
      return t('restarted', { name });
  }
}

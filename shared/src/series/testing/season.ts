import { NEW_RACER } from '../../engine/race';
import { NO_DAMAGE } from '../../games/delta/tables/cars';
import { updateDraw } from '../draw';
import { recordRace } from '../results';
import { newSeries, starters } from '../series';

export const venues = (count) =>
  Array.from({ length: count }, (_, i) => ({
    id: `track-${i}`,
    name: `Track ${i}`,
    laps: 1,
    circuit: true,
    length: 100,
    field: { vector: 8, delta: 8 },
  }));

export const planOf = (format, { races = 3, heatSize = 4, qualifiers = 2 } = {}) => ({
  format,
  calendar: venues(races),
  heatSize,
  qualifiers,
});

/** Each entrant is one letter. */
export const opened = (format, entrants, plan = {}) => updateDraw(newSeries(planOf(format, plan)), [...entrants]);

/** Brings the draw up to date after a change, and fails the test if the change was refused. */
export function settled(series) {
  if ('ok' in series) throw new Error(series.reason);
  return updateDraw(series, series.entrants);
}

export const without = (series, absent) => settled({ ...series, absent: [...absent] });

/** Runs the next heat. Those in `order` finish so, and the rest are out. By default all finish, in the order drawn. */
export function raced(series, order = starters(series), { damage = {}, ended = 'complete', botDriven = {} } = {}) {
  const field = starters(series);
  const race = {
    game: 'delta',
    ended,
    placed: [...order].map((id) => field.indexOf(id)),
    cars: field.map((id) => ({
      ...NEW_RACER,
      status: order.includes(id) ? 'finished' : 'out',
      damage: { ...NO_DAMAGE, ...damage[id] },
    })),
  };
  return settled(recordRace(series, race, field, series.rounds.flat().length, botDriven));
}

export const season = (series, ...orders) => orders.reduce((now, order) => raced(now, order), series);

/** The latest round's heats, a word each. */
export const draw = (series) => series.rounds.at(-1).map(({ field }) => field.join(''));

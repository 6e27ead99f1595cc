import type { RaceEvent } from '@hairpin/shared/games/types';
import type { VectorPrompt, VectorRace } from '@hairpin/shared/games/vector/state';
import { inMillimetres, length } from '@hairpin/shared/geometry/point';
import { vectorViewText as t } from '@hairpin/shared/text/en/games/vector-view';
import type { GamePresenter } from '../../model/presenter';
import { Forecast } from './Forecast';
import { vectorKeys } from './keys';
import { Rules } from './Rules';
import './vector.css';

/** The speed at which the engine's pitch is highest. */
const FLAT_OUT = 9;

const arrow = (value: number, less: string, more: string): string =>
  value ? `${value < 0 ? less : more}${Math.abs(value)}` : '';

export const vectorPresenter: GamePresenter<VectorRace, VectorPrompt, RaceEvent> = {
  instruction: (_, { kind }) => t(`ask.${kind}`),
  activity: ({ kind }) => t(`doing.${kind}`),
  keys: vectorKeys,
  forecast: (race, prompt, choice, help) => <Forecast race={race} prompt={prompt} choice={choice} help={help} />,

  pathOf(race, { car, choices }, choice) {
    const point = choices.find(({ id }) => id === choice);
    return point ? [race.cars[car]!.at, point.at] : [];
  },

  positionOf: ({ cars }, car) =>
    cars[car]!.onTrack && cars[car]!.status === 'running' ? inMillimetres(cars[car]!.at) : undefined,
  time: {
    get unit() {
      return t('rounds');
    },
    of: ({ round }) => round,
  },

  round: ({ round }) => (
    <span class="race-count">{t.rich('round', { round: Math.max(1, round), b: (inside) => <b>{inside}</b> })}</span>
  ),

  summary(race, car) {
    const { speed, onTrack } = race.cars[car]!;
    if (!onTrack) return race.round > 0 && t('crashed');
    return <span>{`${arrow(speed[0], '←', '→')} ${arrow(speed[1], '↑', '↓')}`.trim() || t('atRest')}</span>;
  },

  sounds(event, before) {
    if (event.type === 'crashed') return [['skid'], ['crash']];
    if (event.type !== 'moved') return [];
    const { at } = before.cars[event.car]!;
    return [['engine', length(event.to[0] - at[0], event.to[1] - at[1]) / FLAT_OUT]];
  },

  rules: (race) => <Rules race={race} />,
};

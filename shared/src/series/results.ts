import { type BotDriven, classify } from '../engine/classification';
import type { Race } from '../games/types';
import { repairedIfWrecked } from '../garage/team';
import { type Refusal, refuse } from '../refusal';
import { goingThrough } from './bracket';
import { pointsTable } from './points';
import { prizeMoney } from './prize-money';
import {
  type Heat,
  type HeatPlace,
  type HeatResult,
  heatAt,
  isContested,
  isOver,
  nextHeat,
  type Series,
} from './series';

// Each of these leaves the draw to `settle`.

function withResult(series: Series, place: HeatPlace, result: HeatResult | undefined): Series {
  const round = series.rounds[place.round]!;
  const { field } = round[place.heat]!;
  const heats = round.with(place.heat, result ? { field, result } : { field });
  return { ...series, reached: place.round + 1, rounds: [...series.rounds.slice(0, place.round), heats] };
}

function decided(series: Series, place: HeatPlace, result: HeatResult): Series {
  if (series.format !== 'campaign') return withResult(series, place, result);
  const teams = Object.entries(series.teams).filter(([id]) => heatAt(series, place)!.field.includes(id));
  const entered = { ...series.entered, ...Object.fromEntries(teams) };
  return withResult({ ...series, entered }, place, { ...result, pay: prizeMoney(series, result) });
}

/** Enters a race that has ended as the next heat's result. `field` is its entrants by car. An abandoned race counts for nothing. */
export function recordRace(
  series: Series,
  race: Race,
  field: readonly string[],
  number: number,
  botDriven: BotDriven = {},
): Series {
  const place = nextHeat(series);
  if (!place || race.ended === 'abandoned') return series;
  const { order, classified } = classify(race, botDriven);
  const result = { race: number, order: order.map((car) => field[car]!), classified };
  const after = decided(series, place, result);
  if (race.game !== 'delta') return after;
  const teams = Object.entries(after.teams).map(([id, team]) => {
    const car = result.order.includes(id) && race.cars[field.indexOf(id)];
    return [id, car ? { ...team, damage: repairedIfWrecked(car.damage) } : team];
  });
  return { ...after, teams: Object.fromEntries(teams) };
}

/** Whose tally of wins a heat added to. A walkover adds to nobody's. */
export const raceWinner = ({ result }: Heat): string | undefined =>
  result && result.race > 0 && result.classified > 0 ? result.order[0] : undefined;

/** How many entrants a walkover in this heat may name. */
export function walkoverPlaces(series: Series, place: HeatPlace): number {
  const { length } = heatAt(series, place)!.field;
  return series.format === 'knockout' ? goingThrough(series, length, series.rounds[place.round]!.length) : length;
}

/** Settles a heat without a race: those named take its first places, and the rest have missed it. */
export function walkover(series: Series, place: HeatPlace, order: readonly string[]): Series | Refusal {
  const heat = heatAt(series, place);
  if (!heat || heat.result) return refuse('stale.heat');
  if (new Set(order).size < order.length || order.some((entrant) => !heat.field.includes(entrant)))
    return refuse('not-in-heat');
  const places = walkoverPlaces(series, place);
  if (order.length > places) return refuse('too-many', { places });
  return decided(series, place, { race: 0, order, classified: order.length });
}

/** A heat can be run again until a later round has a result. */
export function canRerun(series: Series, place: HeatPlace): boolean {
  const heat = heatAt(series, place);
  if (!heat?.result || (series.format === 'knockout' && !isContested(heat))) return false;
  return place.round === series.reached - 1;
}

/** Wipes a heat's result. Its teams go back to how they entered it, which undoes their damage and their shopping. */
export function rerun(series: Series, place: HeatPlace): Series | Refusal {
  if (!canRerun(series, place)) return refuse('stale.rerun');
  const { field } = heatAt(series, place)!;
  const restored = Object.entries(series.entered).filter(([id]) => field.includes(id));
  return withResult({ ...series, teams: { ...series.teams, ...Object.fromEntries(restored) } }, place, undefined);
}

/** The first three, once the series is over. */
export function podium(series: Series): readonly string[] {
  if (!isOver(series)) return [];
  const order =
    series.format === 'knockout'
      ? series.rounds.at(-1)![0]!.result!.order
      : pointsTable(series).flatMap(({ entrant, points }) => (points > 0 ? [entrant] : []));
  return order.slice(0, 3);
}

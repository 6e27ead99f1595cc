import type { Entrant } from '@hairpin/shared/engine/setup';
import type { RoomView } from '@hairpin/shared/protocol/room';
import { roundsToCome } from '@hairpin/shared/series/bracket';
import type { HeatPlace, Series } from '@hairpin/shared/series/series';

/** The heats in each round, those not yet drawn included. */
export const shapeOf = (series: Series): number[] =>
  [...series.rounds, ...roundsToCome(series)].map(({ length }) => length);

export function roundName(series: Series, round: number): string {
  if (series.format !== 'knockout') return `Race ${round + 1}`;
  const shape = shapeOf(series);
  if (round === shape.length - 1) return 'Final';
  return round === shape.length - 2 && shape[round] === 2 ? 'Semi-finals' : `Round ${round + 1}`;
}

export function heatName(series: Series, { round, heat }: HeatPlace): string {
  const name = roundName(series, round);
  if (name === 'Semi-finals') return `Semi-final ${heat + 1}`;
  return name === 'Final' || series.rounds[round]?.length === 1 ? name : `${name}, heat ${heat + 1}`;
}

/** Someone in a table or a bracket, who may since have given up their seat. */
export const entrantOf = ({ seats, series }: RoomView, id: string): Entrant =>
  seats.find((seat) => seat.id === id) ?? series!.former[id]!;

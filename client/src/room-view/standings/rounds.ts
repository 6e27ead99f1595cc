import type { Entrant } from '@hairpin/shared/engine/setup';
import type { RoomView } from '@hairpin/shared/protocol/room';
import { roundsToCome } from '@hairpin/shared/series/bracket';
import type { HeatPlace, Series } from '@hairpin/shared/series/series';
import { standingsText as t } from '@hairpin/shared/text/en/room/standings';

/** The heats in each round, those not yet drawn included. */
export const heatsPerRound = (series: Series): number[] =>
  [...series.rounds, ...roundsToCome(series)].map(({ length }) => length);

type Stage = 'race' | 'round' | 'semiFinal' | 'final';

function stageOf(series: Series, round: number): Stage {
  if (series.format !== 'knockout') return 'race';
  const heats = heatsPerRound(series);
  if (round === heats.length - 1) return 'final';
  return round === heats.length - 2 && heats[round] === 2 ? 'semiFinal' : 'round';
}

export const roundName = (series: Series, round: number): string =>
  t(`round.${stageOf(series, round)}`, { round: round + 1 });

export function heatName(series: Series, { round, heat }: HeatPlace): string {
  const stage = stageOf(series, round);
  if (stage === 'final' || series.rounds[round]?.length === 1) return roundName(series, round);
  return t(`heat.${stage}`, { round: round + 1, heat: heat + 1 });
}

/** Someone in a table or a bracket, who may since have given up their seat. */
export const entrantOf = ({ seats, series }: RoomView, id: string): Entrant =>
  seats.find((seat) => seat.id === id) ?? series!.former[id]!;

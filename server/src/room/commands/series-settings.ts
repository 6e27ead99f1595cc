import type { Settings } from '@hairpin/shared/protocol/room';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { hasBegun, type SeriesPlan } from '@hairpin/shared/series/series';
import { type GameId, MAX_CARS } from '@hairpin/shared/track/track';
import type { RoomRecord } from '../../store/schema/records';

/** Why a game cannot be raced to this plan, if that is so. */
export function checkPlanFits({ format, calendar, heatSize }: SeriesPlan, game: GameId): Refusal | undefined {
  if (format === 'campaign' && game !== 'delta') return refuse('plan.campaign-game');
  const tight = calendar.find(({ field }) => field[game] < heatSize);
  if (!tight) return undefined;
  const places = tight.field[game];
  return places === 0
    ? refuse('track.narrow-in-calendar', { track: tight.name })
    : refuse('track.heat-places', { track: tight.name, places, heatSize });
}

/** Why a room's series, or its lack of one, stands in the way of these settings, if it does. */
export function checkSeriesAllows({ series, settings: now }: RoomRecord, wanted: Settings): Refusal | undefined {
  if (!series) {
    const grows = wanted.seats > Math.max(MAX_CARS, now.seats);
    return grows ? refuse('full.single-race', { most: MAX_CARS }) : undefined;
  }
  if (wanted.track !== now.track || wanted.laps !== now.laps) return refuse('plan.calendar');
  if (hasBegun(series) && wanted.game !== now.game) return refuse('begun.game');
  const otherDice = wanted.options.includes('d10') !== now.options.includes('d10');
  if (hasBegun(series) && series.format === 'campaign' && otherDice) return refuse('begun.dice');
  return checkPlanFits(series, wanted.game);
}

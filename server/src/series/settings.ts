import type { Settings } from '@hairpin/shared/protocol/room';
import { type Refusal, refuse } from '@hairpin/shared/refusal';
import { hasBegun, type Plan } from '@hairpin/shared/series/series';
import { type GameId, MAX_CARS } from '@hairpin/shared/track/track';
import type { RoomRecord } from '../store/records';

/** Why a game cannot be raced to this plan, if that is so. */
export function misfit({ format, calendar, heatSize }: Plan, game: GameId): Refusal | undefined {
  if (format === 'campaign' && game !== 'delta') return refuse('plan', 'A campaign is raced in Delta.');
  const tight = calendar.find(({ field }) => field[game] < heatSize);
  if (!tight) return undefined;
  const places = tight.field[game];
  return places === 0
    ? refuse('track', `${tight.name} is too narrow for Delta. Take it off the calendar first.`)
    : refuse('track', `${tight.name} has start places for only ${places}, and a heat may have ${heatSize}.`);
}

/** Why a room's series, or its lack of one, stands in the way of these settings, if it does. */
export function seriesObjection({ series, settings: now }: RoomRecord, wanted: Settings): Refusal | undefined {
  if (!series) {
    const grows = wanted.seats > Math.max(MAX_CARS, now.seats);
    return grows ? refuse('full', `A single race has at most ${MAX_CARS} seats. A series can have more.`) : undefined;
  }
  if (wanted.track !== now.track || wanted.laps !== now.laps)
    return refuse('plan', 'In a series, the calendar sets the track and the laps.');
  if (hasBegun(series) && wanted.game !== now.game) return refuse('begun', 'A series keeps to the game that it began.');
  const otherDice = wanted.options.includes('d10') !== now.options.includes('d10');
  if (hasBegun(series) && series.format === 'campaign' && otherDice)
    return refuse('begun', 'Parts are made for one kind of dice, so a campaign keeps those that it began with.');
  return misfit(series, wanted.game);
}

import * as z from 'zod/mini';
import { BOT_LEVELS } from '../bots/roster/levels';
import { CAR_MODELS } from '../games/delta/tables/cars';
import { PAINT_JOBS } from '../games/delta/tables/paint';
import { SPECIALS, TARGETS, TOP_GEARS } from '../garage/build';
import { HANDICAPS } from '../garage/handicap';
import { ITEM_IDS } from '../garage/shop';
import { FORMATS, MAX_CALENDAR, MAX_ENTRANTS } from '../series/series';
import { MAX_CARS } from '../track/track';
import { command, count, id, name, whole } from './fields';
import { MAX_LAPS } from './room';

const plan = z.strictObject({
  format: z.enum(FORMATS),
  calendar: z.array(z.object({ id, laps: whole(1, MAX_LAPS) })).check(z.minLength(1), z.maxLength(MAX_CALENDAR)),
  heatSize: whole(2, MAX_CARS),
  qualifiers: whole(1, MAX_CARS - 1),
});

const target = z.literal([...TARGETS]);

const build = z.strictObject({
  name,
  model: z.enum(CAR_MODELS),
  paint: z.enum(PAINT_JOBS),
  topGear: z.literal([...TOP_GEARS]),
  speed: target,
  accel: target,
  handling: target,
  brake: target,
  special: z.optional(z.enum(SPECIALS)),
});

/** Both count from 0. */
const heat = { round: count, heat: count };

export const SERIES_HOST_COMMANDS = [
  /** Opens a series, or changes its plan. */
  command('series', { plan }),
  /** Throws the results away. With `again`, the same plan starts afresh; otherwise the room goes back to single races. */
  command('end-series', { again: z.optional(z.boolean()) }),
  /** Settles a heat without a race: `order` takes its first places. */
  command('walkover', { ...heat, order: z.array(id).check(z.maxLength(MAX_CARS)) }),
  command('rerun', heat),
  /** Adds bots until this many seats are taken. */
  command('fill', { level: z.enum(BOT_LEVELS), seats: whole(1, MAX_ENTRANTS) }),
  command('handicap', { seat: id, handicap: z.literal([...HANDICAPS]) }),
] as const;

export const SERIES_OPEN_COMMANDS = [
  /** Misses races while keeping the seat. The host may say this for anyone. */
  command('sit-out', { seat: id, on: z.boolean() }),
  /** `price` is the one that the buyer was shown. */
  command('buy', { seat: id, item: z.enum(ITEM_IDS), price: count }),
  /** Races a custom car, until `edit-seat` picks a stock one. */
  command('build', { seat: id, build }),
] as const;

import * as z from 'zod/mini';
import { COLOURS, GAME_OPTIONS } from '../engine/setup';
import { TOP_GEAR } from '../games/delta/rules/gears';
import { CAR_MODELS, DRIVER_GRADES } from '../games/delta/tables/cars';
import { PAINT_JOBS } from '../games/delta/tables/paint';
import { SKILL_IDS } from '../games/delta/tables/skills';
import type { RaceSetup } from '../games/types';
import { line, whole } from '../protocol/fields';
import { MAX_LAPS } from '../protocol/room';
import { MAX_NAME } from '../track/format/limits';
import { MAX_CARS } from '../track/track';
import { completeSchemaOf } from './complete-schema';

const target = whole(2, 5);
const fine = z.optional(whole(1, 10));
const tokens = whole(0, 9);

const entrant = { name: line(MAX_NAME), colour: z.enum(COLOURS), number: whole(1, 99) };

const machine = {
  car: z.object({
    model: z.enum(CAR_MODELS),
    name: line(MAX_NAME),
    topGear: whole(1, TOP_GEAR),
    speed: target,
    accel: target,
    handling: target,
    brake: target,
    special: z.optional(z.enum(['drift', 'hefty', 'late-braking'])),
    paint: z.optional(z.enum(PAINT_JOBS)),
    d10: z.optional(z.object({ speed: fine, accel: fine, handling: fine, brake: fine })),
  }),
  driver: z.object({
    grade: z.enum(DRIVER_GRADES),
    skills: z.array(z.enum(SKILL_IDS)).check(z.maxLength(SKILL_IDS.length)),
  }),
  damage: z.optional(z.object({ wheel: tokens, engine: tokens, crew: tokens })),
  handicap: z.optional(whole(-9, 9)),
};

export const rulesVersion = whole(0, 9999);

const common = { rulesVersion, laps: whole(1, MAX_LAPS) };
const field = [z.minLength(1), z.maxLength(MAX_CARS)];

export const setupSchema = completeSchemaOf<RaceSetup>()(
  z.discriminatedUnion('game', [
    z.object({
      game: z.literal('vector'),
      ...common,
      options: z.array(z.enum(GAME_OPTIONS.vector)).check(z.maxLength(GAME_OPTIONS.vector.length)),
      entrants: z.array(z.object(entrant)).check(...field),
    }),
    z.object({
      game: z.literal('delta'),
      ...common,
      options: z.array(z.enum(GAME_OPTIONS.delta)).check(z.maxLength(GAME_OPTIONS.delta.length)),
      entrants: z.array(z.object({ ...entrant, ...machine })).check(...field),
    }),
  ]),
);

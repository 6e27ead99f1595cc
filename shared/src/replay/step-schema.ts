import * as z from 'zod/mini';
import type { Intent } from '../engine/intent';
import type { CommonEvent } from '../engine/race';
import { TOP_GEAR } from '../games/delta/rules/gears';
import type { DeltaEvent } from '../games/delta/state';
import { STATS, TOKENS } from '../games/delta/tables/cars';
import { TEMPLATE_IDS } from '../games/delta/tables/templates';
import type { RaceSetup, Step } from '../games/types';
import type { VectorEvent } from '../games/vector/state';
import { count, whole } from '../protocol/fields';
import { MAX_CARS } from '../track/track';
import { completeSchemaOf } from './complete-schema';
import { rulesVersion } from './setup-schema';

type Whole = z.ZodMiniType<number>;

const few = <T extends z.ZodMiniType>(item: T, most = MAX_CARS): z.ZodMiniArray<T> =>
  z.array(item).check(z.maxLength(most));

const tagged = <Type extends string, Shape extends z.core.$ZodLooseShape>(
  type: Type,
  shape: Shape,
): z.ZodMiniObject<{ type: z.ZodMiniLiteral<Type> } & Shape> => z.object({ type: z.literal(type), ...shape });

const coordinate = whole(-(2 ** 20), 2 ** 20);
const point = z.tuple([coordinate, coordinate]);
const progress = { gates: count, toGo: count };

const intent = (car: Whole): z.ZodMiniType<Intent> =>
  z.discriminatedUnion('type', [
    tagged('choose', {
      car,
      serial: count,
      choice: z.string().check(z.maxLength(40)),
      by: z.optional(z.enum(['bot', 'order'])),
    }),
    tagged('upgrade', { rulesVersion }),
    tagged('retire', { car }),
    z.object({ type: z.enum(['start', 'call', 'abandon']) }),
  ]);

const commonEvents = (car: Whole) =>
  [
    tagged('sealed', { car }),
    tagged('warned', { car, left: count }),
    tagged('retired', { car, why: z.enum(['stalled', 'left']) }),
    tagged('placed', { car }),
    tagged('upgraded', { rulesVersion, reopened: few(car) }),
    tagged('ended', { how: z.enum(['complete', 'called', 'abandoned']) }),
  ] as const;

const vectorEvent = (car: Whole): z.ZodMiniType<VectorEvent | CommonEvent> =>
  completeSchemaOf<VectorEvent | CommonEvent>()(
    z.discriminatedUnion('type', [
      ...commonEvents(car),
      tagged('drawn', { order: few(car) }),
      tagged('started', { car, at: point, toGo: count }),
      tagged('round', { queue: few(car) }),
      tagged('moved', { car, to: point, finishAt: z.optional(z.number().check(z.gte(0), z.lte(1))), ...progress }),
      tagged('crashed', { car, backIn: z.optional(count) }),
      tagged('restarted', { car, at: point, toGo: count }),
    ]),
  );

const gear = whole(0, TOP_GEAR);
const d6 = whole(1, 6);
const eighths = whole(-8, 8);
const stat = z.enum(STATS);
const place = z.object({ at: point, heading: z.literal([0, 1, 2, 3, 4, 5, 6, 7]), ...progress });
const die = z.object({ face: whole(1, 10), need: whole(1, 10), passed: z.boolean() });
const test = z.object({ stat, driver: die, car: die, result: z.enum(['success', 'partial', 'fail']) });

const deltaEvent = (car: Whole): z.ZodMiniType<DeltaEvent | CommonEvent> =>
  completeSchemaOf<DeltaEvent | CommonEvent>()(
    z.discriminatedUnion('type', [
      ...commonEvents(car),
      tagged('lined', { slots: few(whole(0, MAX_CARS - 1)), places: few(place), gear }),
      tagged('turn', { geared: z.boolean() }),
      tagged('geared', { shifts: few(z.object({ car, named: gear, gear, test: z.optional(test) })) }),
      tagged('phase', { order: few(car), rolls: few(few(d6, 64)) }),
      tagged('named', { car, by: car }),
      tagged('drove', {
        car,
        template: z.enum([...TEMPLATE_IDS, 'boost']),
        side: z.literal([-1, 0, 1]),
        test: z.optional(test),
        via: few(point),
        to: place,
        stop: z.optional(z.enum(['edge', 'finish'])),
      }),
      tagged('rammed', {
        car,
        struck: car,
        tests: z.tuple([test, test]),
        loser: z.nullable(car),
        how: z.enum(['shunted', 'aside', 'nearest']),
        pushes: few(z.extend(place, { car })).check(z.minLength(1)),
        gear,
      }),
      tagged('spun', { car, test, die: d6, by: eighths, to: place, gear }),
      tagged('offered', { car, bonuses: few(z.enum(['boost', 'rev', 'drift-l', 'drift-r', 'skid-l', 'skid-r'])) }),
      tagged('turned', { car, how: z.enum(['pivot', 'drift', 'skid']), by: eighths, to: place, gear }),
      tagged('revved', { car, stat, die }),
      tagged('stopped', { car }),
      tagged('declined', { car }),
      tagged('damaged', {
        car,
        cause: z.enum(['ram', 'head-on', 'heavy-ram', 'edge', 'flip']),
        dice: few(d6),
        tokens: few(z.enum(TOKENS)),
      }),
      tagged('wrecked', { car }),
    ]),
  );

/** A step of this race: only its game's events, and only its cars. */
export function stepSchema({ game, entrants }: RaceSetup): z.ZodMiniType<Step> {
  const car = whole(0, entrants.length - 1);
  return z.object({ intent: intent(car), events: z.array(game === 'vector' ? vectorEvent(car) : deltaEvent(car)) });
}

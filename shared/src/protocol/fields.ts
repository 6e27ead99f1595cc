import * as z from 'zod/mini';
import { MAX_CARS } from '../track/track';
import { NAME_LENGTH, PASSWORD_LENGTH } from './room';

/** One line of a person's own words. Control and direction-override characters could disguise the text around it. */
export const line = (most: number): z.ZodMiniString<string> =>
  z.string().check(
    z.overwrite((text) => text.replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\s]+/gu, ' ').trim()),
    z.minLength(1, 'it is empty'),
    z.maxLength(most, `it is longer than ${most} characters`),
  );

export const whole = (least: number, most: number): z.ZodMiniNumberFormat => z.int().check(z.gte(least), z.lte(most));

export const name = line(NAME_LENGTH);
export const password = z.string().check(z.maxLength(PASSWORD_LENGTH));
export const id = z.string().check(z.regex(/^[\w-]{1,64}$/, 'it is not an id'));
export const key = z.string().check(z.regex(/^[\w-]{20,128}$/, 'it must be 20 to 128 letters, digits, - or _'));
export const car = whole(0, MAX_CARS - 1);
export const count = whole(0, 2 ** 31 - 1);

export const command = <T extends string, S extends z.core.$ZodLooseShape>(
  type: T,
  shape: S,
): z.ZodMiniObject<S & { type: z.ZodMiniLiteral<T> }> => z.object({ ...shape, type: z.literal(type) });

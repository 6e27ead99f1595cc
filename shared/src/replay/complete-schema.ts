import type * as z from 'zod/mini';

/** Every field's place in a type, such as `.drove.test.car.face`. */
type Paths<T, At extends string = ''> = T extends readonly (infer Item)[]
  ? Paths<Item, At>
  : T extends object
    ? { [K in keyof T & string]-?: `${Tagged<T, At>}.${K}` | Paths<T[K], `${Tagged<T, At>}.${K}`> }[keyof T & string]
    : never;

type Tagged<T, At extends string> = T extends { type: infer Tag extends string } ? `${At}.${Tag}` : At;

type Lacking<T, Read> = Exclude<Paths<T>, Paths<Read>>;

/**
 * A schema drops the fields that it does not know, so one that is added to the rules and not to the file format
 * would vanish from replays. This makes it a compile error that names the field.
 */
export const completeSchemaOf =
  <T>() =>
  <Read extends T>(
    schema: z.ZodMiniType<Read> & ([Lacking<T, Read>] extends [never] ? unknown : { lacks: Lacking<T, Read> }),
  ): z.ZodMiniType<T> =>
    schema;

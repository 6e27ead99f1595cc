/** How a field travels in the Colyseus state: as one of its primitives, as JSON text, or as a map of items by id. */
type Encoding = 'string' | 'boolean' | 'number' | 'uint8' | 'int8' | 'float64' | 'json' | Fields;

export interface Field<Value> {
  readonly type: Encoding;
  /** Never set. It only carries the type of the field's value. */
  readonly value?: () => Value;
}

export type Fields = { readonly [name: string]: Field<unknown> };

type ValueIn<F> = F extends Field<infer Value> ? Value : never;

/** The object that a table of fields describes. A field that may be undefined is optional. */
export type ShapeOf<F extends Fields> = {
  readonly [Name in keyof F as undefined extends ValueIn<F[Name]> ? never : Name]: ValueIn<F[Name]>;
} & {
  readonly [Name in keyof F as undefined extends ValueIn<F[Name]> ? Name : never]?: ValueIn<F[Name]>;
};

export const field = {
  string: <Value extends string = string>(): Field<Value> => ({ type: 'string' }),
  boolean: (): Field<boolean> => ({ type: 'boolean' }),
  number: (type: 'number' | 'uint8' | 'int8' | 'float64' = 'number'): Field<number> => ({ type }),
  /** For what is only ever replaced whole. Undefined travels as empty text. */
  json: <Value>(): Field<Value> => ({ type: 'json' }),
  list: <F extends Fields & { id: Field<string> }>(fields: F): Field<readonly ShapeOf<F>[]> => ({ type: fields }),
};

/** Reads the Colyseus state, as its `toJSON()` gives it. */
export function decode<F extends Fields>(fields: F, state: object): ShapeOf<F> {
  const entries = Object.entries(state).map(([name, value]) => {
    const type = fields[name]?.type;
    if (type === 'json') return [name, value ? JSON.parse(value) : undefined];
    return [name, typeof type === 'object' ? Object.values<object>(value).map((item) => decode(type, item)) : value];
  });
  return Object.fromEntries(entries);
}

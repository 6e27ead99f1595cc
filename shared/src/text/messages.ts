import type { GetICUArgs } from '@schummar/icu-type-parser';
import compile from 'icu-minify/compile';
import format, { type CompiledMessage, type FormatOptions, type FormatValues } from 'icu-minify/format';

const LOCALE = 'en-GB';

/** A section of the catalogue: ICU messages by key. */
export type Sources = Readonly<Record<string, string>>;

/** The values that a message needs, read from its text. */
export type Values<Source extends string> = Source extends `${string}{${string}`
  ? GetICUArgs<Source, { ICUArgument: string | number; ICUNumberArgument: number; ICUDateArgument: object }>
  : unknown;

/** The arguments after a message's key. */
export type ValuesIfAny<Source extends string> = Source extends `${string}{${string}` ? [values: Values<Source>] : [];

type TagNames<Source> = Source extends `${string}</${infer Name}>${infer Rest}` ? Name | TagNames<Rest> : never;

export interface Messages<S extends Sources> {
  <Key extends keyof S>(key: Key, ...values: ValuesIfAny<S[Key]>): string;
  /** For a message with tags in it, such as `Ask <b>{name}</b>`. Each tag's function wraps what it encloses. */
  rich<Key extends keyof S, Node>(
    key: Key,
    values: Values<S[Key]> & Record<TagNames<S[Key]>, (inside: (string | Node)[]) => Node>,
  ): string | Node | (string | Node)[];
}

/** The messages of a section, for deriving types from its keys. */
export type SourcesOf<M> = M extends Messages<infer S> ? S : never;

/** Making one of `Intl`'s formatters takes far longer than using it. */
function cached<Options, Formatter>(
  Make: new (locale: string, options?: Options) => Formatter,
): (locale: unknown, options?: Options) => Formatter {
  const made: Record<string, Formatter> = {};
  return (_, options) => (made[JSON.stringify(options)] ??= new Make(LOCALE, options));
}

const OPTIONS: FormatOptions = {
  formatters: {
    getDateTimeFormat: cached(Intl.DateTimeFormat),
    getNumberFormat: cached(Intl.NumberFormat),
    getPluralRules: cached(Intl.PluralRules),
  },
};

/** Declares a section of the catalogue. The page's build compiles each message ahead, so it ships no parser. */
export function messages<const S extends Sources>(sources: S): Messages<S> {
  const compiled: Partial<Record<keyof S, CompiledMessage>> = {};
  function text(key: keyof S, values?: FormatValues): unknown {
    compiled[key] ??= compile(sources[key]!);
    return format(compiled[key], LOCALE, values, OPTIONS);
  }
  return Object.assign(text, { rich: text }) as unknown as Messages<S>;
}

const listFormat = cached(Intl.ListFormat);

/** "Ann, Ben and Cat", or with `disjunction` "Ann, Ben or Cat". */
export const list = (items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string =>
  listFormat(LOCALE, { type }).format(items);

/** Several sentences may share one code, which is the part of their keys before the dot. */
export type CodeOf<Key> = Key extends `${infer Code}.${string}` ? Code : Key;

export const codeOf = <Key extends string>(key: Key): CodeOf<Key> => key.split('.')[0] as CodeOf<Key>;

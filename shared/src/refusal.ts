import { refusalText } from './text/en/refusals';
import type { SourcesOf, ValuesIfAny } from './text/messages';

type Sources = SourcesOf<typeof refusalText>;
type CodeOf<Key> = Key extends `${infer Code}.${string}` ? Code : Key;

/** A page makes `offline` itself, when it gets no answer. */
export type RefusalKey = keyof Sources | 'offline';
export type RefusalCode = CodeOf<RefusalKey>;

/** A "no". Programs act on `code`. `key` and `values` give the sentence in the catalogue, and `reason` is it in English. */
export interface Refusal<Code extends RefusalCode = RefusalCode> {
  readonly ok: false;
  readonly code: Code;
  readonly key: RefusalKey;
  readonly values?: object;
  readonly reason: string;
}

export function refuse<Key extends keyof Sources>(key: Key, ...rest: ValuesIfAny<Sources[Key]>): Refusal<CodeOf<Key>> {
  const [values] = rest as [object?];
  const code = key.split('.')[0] as CodeOf<Key>;
  return { ok: false, code, key, ...(values && { values }), reason: refusalText(key, ...rest) };
}

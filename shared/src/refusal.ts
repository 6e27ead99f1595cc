import { refusalText } from './text/en/refusals';
import { type CodeOf, codeOf, type SourcesOf, type ValuesIfAny } from './text/messages';

type Sources = SourcesOf<typeof refusalText>;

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
  return { ok: false, code: codeOf(key), key, ...(values && { values }), reason: refusalText(key, ...rest) };
}

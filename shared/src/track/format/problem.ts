import type { Point } from '../../geometry/point';
import { problemText } from '../../text/en/workshop/problems';
import type { SourcesOf, ValuesIfAny } from '../../text/messages';
import { type CodeOf, codeOf } from '../../text/messages';

type Sources = SourcesOf<typeof problemText>;

/** Why a track cannot be raced. */
export interface Problem {
  readonly kind: CodeOf<keyof Sources>;
  /** With `values`, its sentence in the catalogue. `message` is that sentence in English. */
  readonly key: keyof Sources;
  readonly values?: object;
  readonly message: string;
  /** Where the trouble is, in squares. */
  readonly at?: Point;
}

export function problem<Key extends keyof Sources>(key: Key, ...rest: ValuesIfAny<Sources[Key]>): Problem {
  const [values] = rest as [object?];
  return { kind: codeOf<keyof Sources>(key), key, values, message: problemText(key, ...rest) };
}

/** Thrown when a track cannot be compiled. */
export class TrackFault extends Error {
  readonly problems: readonly Problem[];

  constructor(...problems: Problem[]) {
    super(problems[0]?.message);
    this.problems = problems;
  }
}

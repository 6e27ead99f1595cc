import type { Point } from '../../geometry/point';

export type ProblemKind = 'too-narrow' | 'too-short' | 'too-large' | 'merge' | 'no-start' | 'no-finish';

/** Why a track cannot be raced. */
export interface Problem {
  readonly kind: ProblemKind;
  readonly message: string;
  /** Where the trouble is, in squares. */
  readonly at?: Point;
}

/** Thrown when a track cannot be compiled. */
export class TrackFault extends Error {
  readonly problems: readonly Problem[];

  constructor(...problems: Problem[]) {
    super(problems[0]?.message);
    this.problems = problems;
  }
}

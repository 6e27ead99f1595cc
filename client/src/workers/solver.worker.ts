import type { Point } from '@hairpin/shared/geometry/point';
import { solve } from '@hairpin/shared/solver/solve';
import { TooLargeError } from '@hairpin/shared/solver/too-large';
import type { Track } from '@hairpin/shared/track/track';
import { expose } from 'comlink';

export interface Par {
  /** Null if there is no way to finish. */
  readonly moves: number | null | 'too-large';
  readonly line: readonly Point[];
}

function parOf(track: Track): Par {
  try {
    return solve(track);
  } catch (fault) {
    if (fault instanceof TooLargeError) return { moves: 'too-large', line: [] };
    throw fault;
  }
}

const api = { parOf };
export type Solver = typeof api;
expose(api);

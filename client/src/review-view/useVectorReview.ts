import type { RaceLog } from '@hairpin/shared/games/log';
import type { VectorSetup } from '@hairpin/shared/games/vector/state';
import type { VectorReview } from '@hairpin/shared/review/vector';
import { useEffect, useMemo } from 'preact/hooks';
import { useAnswer } from '../net/useAnswer';
import { newReviewer } from '../workers/replay-workers';

/** One driver's review, or why there is none. Nothing while it is being worked out. */
export function useVectorReview(log: RaceLog, car: number): VectorReview | Error | undefined {
  const reviewer = useMemo(newReviewer, [log]);
  useEffect(() => () => reviewer.terminate(), [reviewer]);
  const opened = useMemo(() => {
    const { track, ...setup } = log.races[0]!;
    return reviewer.run(({ open }) => open(setup as VectorSetup, track, log.steps));
  }, [reviewer]);
  const asked = useMemo(() => new Map<number, Promise<VectorReview | Error>>(), [reviewer]);
  return useAnswer(() => {
    const review =
      asked.get(car) ?? opened.then(() => reviewer.run(({ review }) => review(car))).catch((fault) => fault);
    asked.set(car, review);
    return review;
  }, [reviewer, car]);
}

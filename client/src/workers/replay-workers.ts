import { VERIFY_SECONDS } from '@hairpin/shared/replay/limits';
import { replayText as t } from '@hairpin/shared/text/en/study/replay';
import type { Remote } from 'comlink';
import { LazyWorker } from './lazy-worker';
import type { ReplayChecker } from './replay-checker.worker';
import type { Reviewer } from './reviewer.worker';

export const newReviewer = (): LazyWorker<Reviewer> =>
  new LazyWorker(() => new Worker(new URL('./reviewer.worker.ts', import.meta.url), { type: 'module' }));

/** One job, in a worker of its own that is stopped if it overruns: a file may be from anyone. */
export async function askReplayChecker<T>(job: (checker: Remote<ReplayChecker>) => Promise<T>): Promise<T | Error> {
  const checker = new LazyWorker<ReplayChecker>(
    () => new Worker(new URL('./replay-checker.worker.ts', import.meta.url), { type: 'module' }),
  );
  let timer: ReturnType<typeof setTimeout> | undefined;
  const overrun = new Promise<Error>((resolve) => {
    timer = setTimeout(resolve, VERIFY_SECONDS * 1000, new Error(t('overrun', { seconds: VERIFY_SECONDS })));
  });
  const outcome = await Promise.race([checker.run(job).catch((fault: Error) => fault), overrun]);
  clearTimeout(timer);
  checker.terminate();
  return outcome;
}

import { VERIFY_SECONDS } from '@hairpin/shared/replay/limits';
import type { Remote } from 'comlink';
import { Hired } from '../../editor/work/hire';
import type { Coach } from './coach';
import type { Steward } from './steward';

export const hireCoach = (): Hired<Coach> =>
  new Hired(() => new Worker(new URL('./coach.ts', import.meta.url), { type: 'module' }));

/** One job, in a worker of its own that is stopped if it overruns: a file may be from anyone. */
export async function askSteward<T>(job: (steward: Remote<Steward>) => Promise<T>): Promise<T | Error> {
  const steward = new Hired<Steward>(() => new Worker(new URL('./steward.ts', import.meta.url), { type: 'module' }));
  let timer: ReturnType<typeof setTimeout> | undefined;
  const overrun = new Promise<Error>((resolve) => {
    timer = setTimeout(resolve, VERIFY_SECONDS * 1000, new Error(`It was stopped after ${VERIFY_SECONDS} seconds.`));
  });
  const outcome = await Promise.race([steward.ask(job).catch((fault: Error) => fault), overrun]);
  clearTimeout(timer);
  steward.dismiss();
  return outcome;
}

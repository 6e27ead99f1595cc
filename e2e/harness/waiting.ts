import { setTimeout as sleep } from 'node:timers/promises';
import { beforeTimeout } from '../../server/src/testing/deadline';

export const PATIENCE_MS = 60_000;

const POLL_MS = 50;

/** Runs assertions until they hold. If they never do, it throws what it waited for and their last failure. */
export async function eventually<T>(
  check: () => T | Promise<T>,
  { patience = PATIENCE_MS, what = String(check) } = {},
): Promise<T> {
  let deadline = Date.now() + patience;
  beforeTimeout(() => {
    deadline = 0;
  });
  for (;;) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}\nLast seen: ${failure}`);
      await sleep(POLL_MS);
    }
  }
}

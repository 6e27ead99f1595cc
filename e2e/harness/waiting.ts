import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 60_000;

const POLL_MS = 50;

/** Runs assertions until they hold, and throws their last failure if they never do. */
export async function eventually<T>(check: () => T | Promise<T>, patience = PATIENCE_MS): Promise<T> {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
      await sleep(POLL_MS);
    }
  }
}

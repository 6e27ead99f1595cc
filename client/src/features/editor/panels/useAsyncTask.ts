import { useState } from 'preact/hooks';
import { toast } from '../../../ui/Toast';

/** Runs slow jobs: whether one is under way, and a way to start one that says so if it fails. */
export function useAsyncTask(): [boolean, (job: () => Promise<unknown>) => Promise<void>] {
  const [away, setAway] = useState(false);
  const run = async (job: () => Promise<unknown>): Promise<void> => {
    setAway(true);
    await job().catch((fault: Error) => toast(fault.message, 'error'));
    setAway(false);
  };
  return [away, run];
}

import { availableParallelism } from 'node:os';
import type { BotLevel } from '@hairpin/shared/bots/roster/levels';
import type { Race } from '@hairpin/shared/games/types';
import { Piscina } from 'piscina';
import type { Config } from '../config/config';
import type { Jobs } from './jobs';

const IDLE_MS = 5 * 60 * 1000;
const HEAP_MB = 1024;

type Input<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];

/** Threads for slow work. Bots have their own, so that nobody's upload holds up a race. They start when first needed. */
export class Workers {
  private readonly bots: Piscina;
  private readonly searches: Piscina;

  constructor(private readonly config: Config) {
    const common = {
      filename: config.workerFile,
      minThreads: 0,
      idleTimeout: IDLE_MS,
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    };
    // A second thread keeps other races going while one studies a new track.
    this.bots = new Piscina({ ...common, maxThreads: Math.min(4, Math.max(2, availableParallelism() - 1)) });
    this.searches = new Piscina({ ...common, maxThreads: 2 });
  }

  get busy(): boolean {
    return this.searches.queueSize >= this.config.limits.queuedSearches;
  }

  search<Name extends keyof Jobs>(name: Name, input: Input<Name>): Promise<ReturnType<Jobs[Name]>> {
    return this.searches.run({ name, input }, { signal: AbortSignal.timeout(this.config.limits.searchSeconds * 1000) });
  }

  async botChoice(trackId: string, { track, ...race }: Race, car: number, level: BotLevel): Promise<string> {
    const signal = AbortSignal.timeout(this.config.limits.botSeconds * 1000);
    const ask = (input: Input<'botChoice'>): Promise<string | undefined> =>
      this.bots.run({ name: 'botChoice', input }, { signal });
    const job = { trackId, race, car, level };
    return (await ask(job)) ?? (await ask({ ...job, track }))!;
  }

  async close(): Promise<void> {
    await Promise.all([this.bots.destroy(), this.searches.destroy()]);
  }
}

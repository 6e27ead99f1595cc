import { LazyWorker } from './lazy-worker';
import type { Printer } from './printer.worker';
import type { Solver } from './solver.worker';
import type { TrackTools } from './track-tools.worker';

// Apart, so that a long search never delays a check, and the PDF library loads only for those who print.
export const trackTools = new LazyWorker<TrackTools>(
  () => new Worker(new URL('./track-tools.worker.ts', import.meta.url), { type: 'module' }),
);
export const solver = new LazyWorker<Solver>(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
);
export const printer = new LazyWorker<Printer>(
  () => new Worker(new URL('./printer.worker.ts', import.meta.url), { type: 'module' }),
);

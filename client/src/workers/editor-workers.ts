import { LazyWorker } from './lazy-worker';
import type { Printer } from './printer';
import type { Solver } from './solver';
import type { TrackTools } from './track-tools';

// Apart, so that a long search never delays a check, and the PDF library loads only for those who print.
export const trackTools = new LazyWorker<TrackTools>(
  () => new Worker(new URL('./track-tools.ts', import.meta.url), { type: 'module' }),
);
export const solver = new LazyWorker<Solver>(
  () => new Worker(new URL('./solver.ts', import.meta.url), { type: 'module' }),
);
export const printer = new LazyWorker<Printer>(
  () => new Worker(new URL('./printer.ts', import.meta.url), { type: 'module' }),
);

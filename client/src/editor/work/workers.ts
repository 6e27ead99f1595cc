import type { Draughtsman } from './draughtsman';
import { Hired } from './hire';
import type { Printer } from './printer';
import type { Solver } from './solver';

// Apart, so that a long search never delays a check, and the PDF library loads only for those who print.
export const draughtsman = new Hired<Draughtsman>(
  () => new Worker(new URL('./draughtsman.ts', import.meta.url), { type: 'module' }),
);
export const solver = new Hired<Solver>(() => new Worker(new URL('./solver.ts', import.meta.url), { type: 'module' }));
export const printer = new Hired<Printer>(
  () => new Worker(new URL('./printer.ts', import.meta.url), { type: 'module' }),
);

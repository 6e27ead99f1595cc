import type { Browser, Page } from 'playwright-core';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds: when it began, how long it lasted, and for how much of that its thread was running. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

const FRAME = 'FireAnimationFrame';

/** Every way into the page's script. Layout and collection that it forces are inside these, and so are counted. */
const SCRIPT = new Set([FRAME, 'FunctionCall', 'EventDispatch', 'TimerFire', 'RunMicrotasks']);

/**
 * For each animation frame during some work, the milliseconds of script in it and since the frame before. It is
 * processor time, so that a busy machine does not skew it.
 */
export async function scriptByFrame(browser: Browser, page: Page, work: () => Promise<void>): Promise<number[]> {
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await work();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const { pid, tid } = events.find(({ name }) => name === FRAME)!;
  const script = events.filter((event) => event.pid === pid && event.tid === tid && SCRIPT.has(event.name));
  const frames: number[] = [];
  let [spent, counted] = [0, 0];
  for (const { name, ts, dur = 0, tdur = 0 } of script.sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0))) {
    if (ts < counted) continue;
    counted = ts + dur;
    spent += tdur / 1000;
    if (name !== FRAME) continue;
    frames.push(spent);
    spent = 0;
  }
  return frames;
}

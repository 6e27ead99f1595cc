// What drawing and importing cost the page's own thread: `npm run bench:editor`. It exits with 1 if a target is missed.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Point } from '@hairpin/shared/geometry/point';
import { csv, egg, gpxTrack, onEarth, sample } from '@hairpin/shared/workshop/import/testing/samples';
import type { Page } from 'playwright-core';
import { launchChromium } from '../e2e/harness/chromium';
import { drawWithMouse, dropFile, fact, paper, ready } from '../e2e/harness/editor';
import { FULL_BUILD, serve } from '../server/src/testing/command';
import { sum } from './figures';

const FRAME_MS = 16.7;
/** A page that answers within this feels immediate. */
const STALL_MS = 100;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds of CPU. */
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

const server = await serve([], { entry: FULL_BUILD });
const browser = await launchChromium();

/** CPU time is read from a trace, so that other work on the machine does not count. */
async function tasksDuring(page: Page, act: () => Promise<unknown>): Promise<Record<'main' | 'workers', number[]>> {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await act();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const tasksOn = (thread: string): number[] => {
    const named = events.filter(({ args }) => args?.name === thread);
    return events
      .filter(({ name, pid, tid }) => name === 'RunTask' && named.some((one) => one.pid === pid && one.tid === tid))
      .map(({ tdur = 0 }) => tdur / 1000);
  };
  return { main: tasksOn('CrRendererMain'), workers: tasksOn('DedicatedWorker thread') };
}

const rounded = (ms: number): number => Math.round(ms * 10) / 10;

async function openEditor(): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(120_000);
  await page.goto(`${server.url}/editor`);
  await paper(page).waitFor();
  return page;
}

const wavy = (turn: number): Point => {
  const reach = 0.66 + 0.17 * Math.sin(7 * turn);
  return [reach * Math.cos(turn), reach * Math.sin(turn)];
};

async function drawing(): Promise<boolean> {
  const page = await openEditor();
  for (let step = 0; step < 4; step++) await page.getByRole('button', { name: 'Zoom out' }).click();
  const table: Record<string, { lap: number; msPerMove: number; longestMs: number }> = {};
  const strokes = {
    pen: sample(wavy, 300),
    drag: sample((turn) => [0.66 + 0.1 * Math.sin(turn / 4), 0], 100),
  };
  for (const [name, stroke] of Object.entries(strokes)) {
    const { main } = await tasksDuring(page, () => drawWithMouse(page, stroke).then(() => ready(page)));
    const msPerMove = rounded(sum(main) / stroke.length);
    table[name] = { lap: await fact(page, 'Lap'), msPerMove, longestMs: rounded(Math.max(...main)) };
  }
  console.table(table);
  await page.close();
  return Object.values(table).every(({ msPerMove }) => msPerMove < FRAME_MS);
}

function largestMap(): string {
  const inside = `#S${'.'.repeat(996)}F#`;
  return ['#'.repeat(1000), ...Array(998).fill(inside), '#'.repeat(1000)].join('\n');
}

async function importing(): Promise<boolean> {
  const files = {
    '10000-points.gpx': gpxTrack(onEarth(sample(egg, 10_000))),
    '200000-points.csv': csv(sample(egg, 200_000)),
    '1000x1000.txt': largestMap(),
  };
  const table: Record<string, { readyMs: number; cpuMs: number; longestMs: number }> = {};
  for (const [name, text] of Object.entries(files)) {
    const path = join(server.dataDir, name);
    writeFileSync(path, text);
    const page = await openEditor();
    let readyMs = 0;
    const { main, workers } = await tasksDuring(page, async () => {
      const began = Date.now();
      await dropFile(page, path);
      await ready(page);
      readyMs = Date.now() - began;
      await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
    });
    table[name] = { readyMs, cpuMs: Math.round(sum([...main, ...workers])), longestMs: rounded(Math.max(...main)) };
    await page.close();
  }
  console.table(table);
  return Object.values(table).every(({ longestMs }) => longestMs < STALL_MS);
}

try {
  process.exitCode = Number([await drawing(), await importing()].includes(false));
} finally {
  await Promise.all([browser.close(), server.stop()]);
}

// What the race page costs: `npm run bench:board [frames|memory]`. It exits with 1 if a target is missed.
import { GAMES } from '@hairpin/shared/track/track';
import { launchChromium } from '../e2e/harness/chromium';
import { NO_SPEED_LIMIT } from '../e2e/testing/racing';
import { FULL_BUILD, serve } from '../server/src/testing/command';
import { lateInARace, RENDERERS } from './board/frames';
import { overRematches } from './board/memory';
import { Studio } from './board/studio';

const FRAME_MS = 1000 / 60;

/** The most that each figure may be. The lobby lists the past races, and races differ in length, so data is allowed a little. */
const TARGETS: Readonly<Record<string, number>> = {
  meanMs: 4,
  previewFrames: 1,
  previewMs: FRAME_MS,
  dataKbARematch: 10,
  moreDetached: 0,
  moreListeners: 0,
  moreCanvases: 0,
};

const parts = process.argv.length > 2 ? process.argv.slice(2) : ['frames', 'memory'];

function report(table: Record<string, Record<string, number>>): void {
  const rows = Object.entries(table).map(([name, row]) => {
    const figures = Object.entries(row);
    if (figures.some(([key, figure]) => figure > (TARGETS[key] ?? Infinity))) process.exitCode = 1;
    return [name, Object.fromEntries(figures.map(([key, figure]) => [key, Number(figure.toFixed(2))]))];
  });
  if (rows.length > 0) console.table(Object.fromEntries(rows));
}

const studio = new Studio(
  await serve(['--bot-pace', '0', ...NO_SPEED_LIMIT], { entry: FULL_BUILD }),
  await launchChromium(),
);
try {
  const frames: Record<string, Record<string, number>> = {};
  const memory: Record<string, Record<string, number>> = {};
  for (const game of GAMES) {
    for (const renderer of parts.includes('frames') ? RENDERERS : []) {
      frames[`${game}, ${renderer}`] = await lateInARace(studio, game, renderer);
    }
    if (parts.includes('memory')) memory[game] = await overRematches(studio, game);
  }
  report(frames);
  report(memory);
} finally {
  await Promise.all([studio.browser.close(), studio.server.stop()]);
}

import { setTimeout as sleep } from 'node:timers/promises';
import type { Prompt } from '@hairpin/shared/games/types';
import { BUILT_IN, builtInTrack } from '@hairpin/shared/track/catalogue/built-in';
import type { GameId } from '@hairpin/shared/track/track';
import type { Page } from 'playwright-core';
import { button, choices, logItems } from '../../e2e/harness/room';
import {
  askedOf,
  boardAtRest,
  boxOf,
  byClick,
  carIn,
  marshalledRoom,
  padKey,
  pretendGraphicsCard,
  seatedGuest,
  seatedPage,
  sensible,
} from '../../e2e/testing/racing';
import { mean, median, percentile, sum } from '../figures';
import type { Studio } from './studio';
import { scriptByFrame } from './trace';

export const RENDERERS = ['canvas', 'webgl'] as const;

const LAPS = 3;
const CARS = 8;
/** The share of its gates that the leader has passed when measuring begins. */
const LATE = 0.75;
const MOVES = 60;
/** Moves that are played first, so that the script has been compiled, as it would have been by then. */
const WARM_UP = 24;
const PAUSE_MS = 60;

/** Runs in the page: the board's pixels before the pointer's next move, and after each of the frames that follow. */
const WATCH_POINTER = `{
  const canvas = document.querySelector('.board canvas');
  const pictures = [canvas.toDataURL()];
  window.watched = new Promise((done) => {
    // A resize is reported in the same frame, after every animation callback.
    const probe = document.body.appendChild(document.createElement('div'));
    const nextFrame = () => requestAnimationFrame(() => { probe.style.width = pictures.length + 'px'; });
    const observer = new ResizeObserver(() => {
      if (!probe.style.width) return;
      if (pictures.push(canvas.toDataURL()) < 5) return nextFrame();
      observer.disconnect();
      probe.remove();
      done(pictures.indexOf(pictures.at(-1)));
    });
    observer.observe(probe);
    addEventListener('pointermove', nextFrame, { once: true, capture: true });
  });
}`;

/** The most frames that a preview took to be whole on the board, and the script that an average one costs. */
async function previews(studio: Studio, page: Page, countFrames: boolean): Promise<Record<string, number>> {
  await boardAtRest(page);
  // Naming another car is left out, since that car may be out of view.
  const moves = choices(page).and(page.locator('.pad-keys > *'));
  const keys = await Promise.all((await moves.all()).map((key) => key.evaluate(boxOf)));
  const point = ({ x, y }: DOMRect): Promise<void> => page.mouse.move(x + 20, y + 20);
  const frames = await scriptByFrame(studio.browser, page, async () => {
    for (const key of [...keys, ...keys, ...keys]) await point(key).then(() => sleep(PAUSE_MS));
  });
  const previewMs = sum(frames) / (3 * keys.length);
  if (!countFrames) return { previewMs };
  const waits: number[] = [];
  for (const key of keys) {
    // Two choices may look alike on the board, so each is come to from none.
    await page.mouse.move(0, 0);
    await page.locator('[data-pointed]').waitFor({ state: 'detached' });
    await boardAtRest(page);
    await page.evaluate(`${WATCH_POINTER}; 0`);
    await point(key);
    // No change at all is a preview that never came.
    waits.push((await page.evaluate<number>('watched')) || Infinity);
  }
  return { previewMs, previewFrames: Math.max(...waits) };
}

/** A player's page among eight cars in the last lap of the longest track, each move watched to its end. */
export async function lateInARace(
  studio: Studio,
  game: GameId,
  renderer: (typeof RENDERERS)[number],
): Promise<Record<string, number>> {
  const longest = BUILT_IN.map(({ id }) => ({ id, ...builtInTrack(id)! })).reduce((a, b) =>
    b.length > a.length ? b : a,
  );
  const marshal = await marshalledRoom(studio, { game, track: longest.id, laps: LAPS, options: ['second-chance'] });
  const page = await seatedPage(studio, marshal);
  const rival = await seatedGuest(studio, marshal);
  for (let cars = 2; cars < CARS; cars++) await rival.do('sit', { name: `Rival ${cars}` });
  await marshal.start(rival);

  const address = page.url();
  await page.goto('about:blank');
  await marshal.do('autopilot', { seat: marshal.room.seats[0]!.id });
  await rival.drive(() => rival.race.cars.some(({ gates }) => gates >= LATE * LAPS * longest.gates.length));
  if (renderer === 'webgl') await page.addInitScript(pretendGraphicsCard);
  await page.goto(address);
  await button(page, 'Take the car back').click();
  await marshal.until(() => !marshal.room.seats[0]!.autopilot);

  const mine = (): Prompt | undefined => askedOf(rival, [carIn(marshal, 0)]);

  async function play(moves: number, enough = () => true): Promise<void> {
    for (let played = 0; played < moves || !enough(); played++) {
      await rival.until(() => rival.prompt || mine());
      const { race, prompt } = rival;
      if (prompt) await rival.move();
      else await byClick(page, padKey(page, sensible(race, mine()!)));
      await rival.until(() => rival.race !== race);
      await sleep(PAUSE_MS);
      await boardAtRest(page);
    }
  }

  await play(WARM_UP, () => ['move', 'template'].includes(mine()?.kind ?? ''));
  const preview = await previews(studio, page, renderer === 'canvas');
  const frames = await scriptByFrame(studio.browser, page, () => play(MOVES));
  const logged = await logItems(page).count();
  await Promise.all([page.close(), rival.leave(), marshal.leave()]);
  const [medianMs, p95Ms] = [median(frames), percentile(frames, 0.95)];
  return { logged, frames: frames.length, meanMs: mean(frames), medianMs, p95Ms, ...preview };
}

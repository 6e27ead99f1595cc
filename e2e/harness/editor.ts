import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Point } from '@hairpin/shared/geometry/point';
import { sample } from '@hairpin/shared/workshop/import/testing/samples';
import type { Locator, Page } from 'playwright-core';
import type { Site } from './site';

export const paper = (page: Page): Locator => page.getByRole('img', { name: 'Drawing paper' });

/** What the editor says of the track. */
export const verdict = (page: Page, words: string | RegExp): Locator =>
  page.getByRole('status').filter({ hasText: words });

export const ready = (page: Page): Promise<void> => verdict(page, 'Ready to race').waitFor();

export const nameBox = (page: Page): Locator => page.getByRole('textbox', { name: 'Track name' });

export async function rename(page: Page, name: string): Promise<void> {
  await nameBox(page).fill(name);
  await nameBox(page).blur();
}

/** A figure from beside the paper, once there is one. */
export async function fact(page: Page, name: 'Lap' | 'Par'): Promise<number> {
  const figure = page.locator(`dt:text-is("${name}") + dd b`).filter({ hasText: /\d/ });
  return Number.parseInt((await figure.textContent())!, 10);
}

/** Where a stroke lies on the screen. It is given from the paper's middle, where 1 is as far as its nearest edge. */
async function onScreen(page: Page, stroke: readonly Point[]): Promise<Point[]> {
  const { x, y, width, height } = (await paper(page).boundingBox())!;
  const half = Math.min(width, height) / 2;
  return stroke.map(([across, down]) => [x + width / 2 + across * half, y + height / 2 + down * half]);
}

export async function drawWithMouse(page: Page, stroke: readonly Point[]): Promise<void> {
  const [first, ...rest] = await onScreen(page, stroke);
  await page.mouse.move(...first!);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point);
  await page.mouse.up();
}

export async function drawWithFinger(page: Page, stroke: readonly Point[]): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  for (const [i, [x, y]] of (await onScreen(page, stroke)).entries()) {
    await devtools.send('Input.dispatchTouchEvent', { type: i ? 'touchMove' : 'touchStart', touchPoints: [{ x, y }] });
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** Drags a file from the desktop and drops it on the page. */
export async function dropFile(page: Page, path: string): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  }
}

/** Rough, and left a little open. */
export const LOOP = sample(
  (turn) => [0.7 * Math.cos(turn), 0.5 * Math.sin(turn) + 0.02 * Math.sin(11 * turn)],
  40,
  0.95,
);

/** A new browser, with a loop drawn and named. */
export async function drawnAs(site: Site, name: string): Promise<Page> {
  const page = await site.visit('editor');
  await drawWithMouse(page, LOOP);
  await ready(page);
  await rename(page, name);
  return page;
}

export function fileIn({ server }: Site, fileName: string, content: string | Buffer): string {
  const path = join(server.dataDir, fileName);
  writeFileSync(path, content);
  return path;
}

export async function downloaded(control: Locator): Promise<{ fileName: string; text: string }> {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { fileName: download.suggestedFilename(), text: readFileSync(await download.path(), 'latin1') };
}

import { createHash } from 'node:crypto';
import { chooseFor } from '@hairpin/shared/bots/choose';
import type { BotLevel } from '@hairpin/shared/bots/roster/levels';
import { SeededDice } from '@hairpin/shared/dice/seeded';
import { defaultOrders } from '@hairpin/shared/engine/planning';
import { gameOf, prompts } from '@hairpin/shared/games/play';
import type { Prompt, Race } from '@hairpin/shared/games/types';
import type { CommandOf } from '@hairpin/shared/protocol/commands';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { Guest } from '../../server/src/testing/guest';
import { button } from '../harness/room';
import type { Site } from '../harness/site';

/** Flags for the server, since a script moves faster than a person may. */
export const NO_SPEED_LIMIT = ['--limit', 'messagesPerSecond=100000'];

const SHORTEST = 'teacup';

/** A room's host, who has no page and no car but follows the race, and so knows what a good move is. */
export async function marshalledRoom(site: Site, settings?: CommandOf<'settings'>['change']) {
  const marshal = new Guest(site.server, 'Marshal');
  await marshal.join(await marshal.create());
  await marshal.do('stand', { seat: marshal.seat!.id });
  const reply = await marshal.set({ track: SHORTEST, laps: 1, clock: 0, ...settings });
  if (!reply.ok) throw new Error(reply.reason);
  return marshal;
}

/** A new browser, in the next seat. */
export async function seatedPage(site: Site, marshal: Guest, browser?: BrowserContextOptions) {
  const taken = marshal.room.seats.length;
  const page = await site.visit(`r/${marshal.link}`, browser);
  await marshal.until(() => marshal.room.seats.length > taken);
  return page;
}

/** A player with no page, in the next seat, who moves only when told to. */
export async function seatedGuest(site: Site, marshal: Guest) {
  const guest = new Guest(site.server, 'Rival');
  await guest.join(marshal.link);
  return guest;
}

export async function addBots(marshal: Guest, count: number, level: BotLevel = 'normal') {
  for (let n = 0; n < count; n++) await marshal.do('add-bot', { level });
}

export async function addPlayer(page: Page, marshal: Guest, name: string) {
  await button(page, 'Add a player on this device').click();
  await page.getByRole('textbox', { name: 'Their name' }).fill(name);
  await page.keyboard.press('Enter');
  await marshal.until(() => marshal.room.seats.some((seat) => seat.name === name));
}

export const carIn = (marshal: Guest, seat: number) => marshal.room.field.indexOf(marshal.room.seats[seat]!.id);

export const padKey = (page: Page, choice: string, group = 'Your move') =>
  page.locator(`fieldset[aria-label="${group}"] [data-choice="${choice}"]:enabled`);

export const boardAtRest = (page: Page) => page.locator('.board[data-still] canvas').waitFor();

/** The prompt that one of these cars is waiting at, unless a standing answer will deal with it. */
export function askedOf({ race }: { readonly race: Race }, cars: readonly number[]) {
  const { planning } = gameOf(race);
  const standing = defaultOrders(planning.orders);
  return prompts(race).find((prompt) => cars.includes(prompt.car) && !planning.byOrder(race, prompt, standing));
}

const botRandom = new SeededDice('pages');

/** What a sensible player would press: never another car's name, nor a test that needs switching on first. */
export function sensible(race: Race, prompt: Prompt, level: BotLevel = 'normal') {
  const choices = prompt.choices.filter((choice) => !('does' in choice) || choice.does !== 'name');
  const choice = chooseFor(race, { ...prompt, choices } as Prompt, level, botRandom);
  return choice.startsWith('straight') ? choice : choice.replace('!', '');
}

/**
 * Drives the cars of these pages, which are in seat order, until the race ends or `enough` says so. `play` is given
 * the page, the choice's button, which is ready to be pressed, and the prompt.
 */
export async function drive(
  marshal: Guest,
  pages: readonly Page[],
  play: (page: Page, key: Locator, prompt: Prompt) => unknown,
  { enough = () => false, level }: { enough?: () => unknown; level?: BotLevel } = {},
) {
  const cars = pages.map((_, seat) => carIn(marshal, seat));
  for (;;) {
    await marshal.until(() => marshal.race.ended || askedOf(marshal, cars));
    if (marshal.race.ended || enough()) return;
    const { race } = marshal;
    const prompt = askedOf(marshal, cars)!;
    const page = pages[cars.indexOf(prompt.car)]!;
    const key = padKey(page, sensible(race, prompt, level));
    // On a shared screen, the pad may still be the last player's.
    if (pages.indexOf(page) !== pages.lastIndexOf(page))
      await headline(page, `${race.entrants[prompt.car]!.name}, your move`);
    await key.waitFor();
    await play(page, key, prompt);
    await marshal.until(() => marshal.race.serial !== race.serial || askedOf(marshal, [prompt.car]) === undefined);
  }
}

export const headline = (page: Page, words: string | RegExp) =>
  page.getByRole('heading', { level: 1, name: words }).waitFor();

export const boxOf = (element: Element): DOMRect => element.getBoundingClientRect().toJSON();

/** A real click, without the frames that Playwright's own spends on seeing that the button is still. */
export async function byClick(page: Page, key: Locator) {
  const { x, y, width, height } = await key.evaluate(boxOf);
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** A fingerprint of the board as it is shown, without the panels over it. */
export async function pictureOf(page: Page) {
  await boardAtRest(page);
  const shot = await page.screenshot({ clip: { x: 20, y: 150, width: 480, height: 280 } });
  return createHash('sha256').update(shot).digest('hex');
}

/** Runs in the page. Emulated WebGL passes for a real card, so that the board uses it in place of the 2D canvas. */
export function pretendGraphicsCard() {
  // Seen without its overloads, since one wrapper serves every kind of context.
  const canvas: { getContext(kind: string, wishes?: object): RenderingContext | null } = HTMLCanvasElement.prototype;
  const { getContext } = canvas;
  canvas.getContext = function (kind, wishes) {
    return getContext.call(this, kind, { ...wishes, failIfMajorPerformanceCaveat: false });
  };
  const { getParameter } = WebGLRenderingContext.prototype;
  const UNMASKED_RENDERER = 0x9246;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    return name === UNMASKED_RENDERER ? 'A graphics card' : getParameter.call(this, name);
  };
}

import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import type { Site } from './site';
import { eventually } from './waiting';

export const button = (page: Page | Locator, name: string | RegExp): Locator =>
  page.getByRole('button', { name, exact: true });

export const seats = (page: Page): Locator => page.getByRole('list', { name: 'Seats' }).getByRole('listitem');

export const logItems = (page: Page): Locator => page.getByRole('log', { name: 'Race log' }).getByRole('listitem');

/** The choices that can be played now. */
export const choices = (page: Page): Locator =>
  page.getByRole('group', { name: 'Your move' }).locator('button:enabled');

export const connection = (page: Page, words: string): Locator =>
  page.getByRole('status', { name: 'Connection' }).filter({ hasText: new RegExp(`^${words}`) });

export const untilCount = (locator: Locator, count: number): Promise<void> =>
  eventually(async () => expect(await locator.count()).toBe(count), { what: `${count} of ${locator}` });

/** A control that the server answers for is checked only once it has. */
export async function tick(control: Locator, checked = true): Promise<void> {
  await control.click();
  await eventually(async () => expect(await control.isChecked()).toBe(checked), { what: `${control} to change` });
}

export async function unfold(page: Page, title: string): Promise<void> {
  const summary = page.locator('summary', { hasText: new RegExp(`^${title}`) });
  if (!(await summary.evaluate((element) => element.parentElement!.hasAttribute('open')))) await summary.click();
}

export async function linkIn(page: Page, name: 'Invite link' | 'Watch link' | 'TV link'): Promise<string> {
  if (name !== 'Invite link') await unfold(page, 'Links for spectators');
  return page.getByRole('textbox', { name }).inputValue();
}

export async function rename(page: Page, name: string): Promise<void> {
  const field = page.getByRole('textbox', { name: 'Your name' });
  await field.fill(name);
  await field.blur();
  await eventually(async () => expect(await field.inputValue()).toBe(name));
}

export interface RoomChoices {
  /** Where the home page is, if not at the server's own address. */
  readonly at?: string;
  readonly game?: 'Vector' | 'Delta';
  readonly track?: string;
  /** No clock unless one is asked for, so that a slow machine never runs out of time. */
  readonly clock?: '15 s' | '30 s' | '60 s' | 'None';
  readonly browser?: BrowserContextOptions;
}

/** Someone called Ann opens a room from the home page. */
export async function hostRoom(site: Site, wanted: RoomChoices = {}): Promise<{ host: Page; invite: string }> {
  const host = await site.visit(wanted.at, wanted.browser);
  await button(host, 'Create a room').click();
  await rename(host, 'Ann');
  await tick(host.getByRole('radio', { name: wanted.game ?? 'Vector' }));
  if (wanted.track) {
    await button(host, 'Change track').click();
    await button(host, new RegExp(`^${wanted.track}`)).click();
    await host.getByRole('heading', { name: wanted.track }).waitFor();
  }
  await unfold(host, 'Clock');
  await tick(host.getByRole('group', { name: 'Time for each' }).getByRole('radio', { name: wanted.clock ?? 'None' }));
  return { host, invite: await linkIn(host, 'Invite link') };
}

export async function joinAs(site: Site, link: string, name: string, browser?: BrowserContextOptions): Promise<Page> {
  const page = await site.visit(link, browser);
  await rename(page, name);
  return page;
}

/** Whichever of these players has a choice to make, once one has. */
export const mover = (players: readonly Page[]): Promise<Page> =>
  eventually(async () => {
    for (const page of players) if ((await choices(page).count()) > 0) return page;
    throw new Error('Nobody has a move.');
  });

/** Plays a choice, and waits for it to be logged. By default it is the middle one, which in Vector keeps the speed. */
export async function playOne(page: Page, choice?: Locator): Promise<void> {
  await choices(page).first().waitFor();
  const logged = await logItems(page).count();
  await (choice ?? choices(page).nth(Math.floor((await choices(page).count()) / 2))).press('Enter');
  await eventually(async () => expect(await logItems(page).count()).toBeGreaterThan(logged));
}

/** Presses a button that asks whether you are sure, and says yes. */
export async function confirm(page: Page, action: string): Promise<void> {
  await button(page, action).click();
  await button(page.getByRole('dialog', { name: 'Are you sure?' }), action).click();
}

export async function retire(page: Page): Promise<void> {
  await button(page, 'My settings').click();
  await confirm(page, 'Retire');
}

export const results = (page: Page): Locator => page.getByRole('region', { name: 'Results' });

export const heading = (page: Page, name: string): Locator => page.getByRole('heading', { name, exact: true });

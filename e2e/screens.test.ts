import type { Page } from 'playwright-core';
import { seriousFindings } from './harness/axe';
import { button, heading, hostRoom, joinAs, linkIn, tick, unfold } from './harness/room';
import { PHONE, useSite } from './harness/site';

const site = useSite();

async function check(page: Page) {
  expect(await seriousFindings(page)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(page.viewportSize()!.width);
}

async function checkDialog(page: Page, opener: string, inside: string) {
  await button(page, opener).first().click();
  await page.getByRole('dialog').locator(inside).first().waitFor();
  await check(page);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

describe.each([
  ['a light desktop', { colorScheme: 'light' }],
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }],
] as const)('on %s, nothing overflows and axe finds nothing serious', (_, browser) => {
  test('in the lobby, its dialogs, the room menu and on the home page', async () => {
    const { host, invite } = await hostRoom(site, { game: 'Delta', browser });
    const guest = await joinAs(site, invite, 'W'.repeat(24), browser);
    await button(guest, 'I’m ready').click();
    await button(host, 'Add bot').click();
    for (const fold of ['Links for spectators', 'Rules', 'Seats and cars', 'Who can come in']) await unfold(host, fold);
    await tick(host.getByRole('radio', { name: 'Own choice' }));
    await check(host);
    await check(guest);
    await checkDialog(host, 'QR code', 'svg[role=img]');
    await checkDialog(host, 'Change track', '.track-tile');
    await checkDialog(host, 'Change Ann’s car', '.swatch');
    await checkDialog(host, 'Room menu', '.person');
    await checkDialog(host, 'Delete room', 'p');

    await guest.goto(await linkIn(host, 'TV link'));
    await heading(guest, 'The next race starts soon').waitFor();
    await check(guest);
    expect(await guest.getByRole('textbox').count()).toBe(0);

    await host.getByText('is away.').waitFor();
    await checkDialog(host, 'Start race', '.start-option');
    await button(host, 'Start race').click();
    await button(host, 'Sit them out and start').click();
    await host.getByRole('group', { name: 'Your move' }).waitFor();
    await checkDialog(host, 'Room menu', '.link-box');

    await host.goto(site.server.url);
    await host.getByRole('list', { name: 'My rooms' }).waitFor();
    await check(host);
  });

  test.each([
    ['r/nowhere', 'No room at this link'],
    ['nowhere', 'Wrong turn'],
  ])('at /%s', async (path, title) => {
    const page = await site.visit(path, browser);
    await heading(page, title).waitFor();
    await check(page);
  });
});

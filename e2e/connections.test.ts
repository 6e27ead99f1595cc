import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { OTHER_NAME } from './harness/chromium';
import { lossyProxy, tlsProxy } from './harness/proxies';
import {
  button,
  choices,
  connection,
  hostRoom,
  joinAs,
  linkIn,
  logItems,
  mover,
  playOne,
  results,
  retire,
  seats,
  tick,
  untilCount,
} from './harness/room';
import { useSite } from './harness/site';
import { eventually } from './harness/waiting';

const site = useSite();

const story = (page: Page) => logItems(page).allTextContents();
const sameStory = (page: Page, other: Page) =>
  eventually(async () => expect(await story(page)).toEqual(await story(other)));

async function reloadTwentyTimes(page: Page) {
  // Most are cut short while the page joins, and some come after.
  for (let i = 0; i < 20; i++) {
    await page.reload();
    if (i % 5 === 4) await connection(page, 'Connected').waitFor();
  }
}

/** Ann races alone, so that every step of the race is one of her own. */
async function soloRace(wanted: Parameters<typeof hostRoom>[1] = {}) {
  const room = await hostRoom(site, wanted);
  await button(room.host, 'Start race').click();
  await choices(room.host).first().waitFor();
  return room;
}

describe('twenty quick reloads', () => {
  test('in the lobby keep the seat and the host, and add nobody', async () => {
    const { host, invite } = await hostRoom(site);
    const bob = await joinAs(site, invite, 'Bob');
    await reloadTwentyTimes(host);
    await button(host, 'Start race').waitFor();
    expect(await host.getByRole('textbox', { name: 'Your name' }).inputValue()).toBe('Ann');
    expect(await seats(bob).count()).toBe(2);
    expect(await bob.getByText('In the stands').count()).toBe(0);
  });

  test('on turn, and between a roll and its choice, keep the dice and the question', async () => {
    const { host } = await soloRace({ game: 'Delta' });
    const asked = async () => ({
      story: await story(host),
      choices: await choices(host).allTextContents(),
    });
    const survivesReloads = async () => {
      const before = await asked();
      await reloadTwentyTimes(host);
      await eventually(async () => expect(await asked()).toEqual(before));
    };
    await survivesReloads();
    await button(host, 'My settings').click();
    for (const name of ['Take a boost', 'Decline a boost', 'Face along the road'])
      await tick(host.getByRole('checkbox', { name }), false);
    await button(host, 'Close').click();
    // Gears and templates are always asked. Any other question follows a roll.
    const question = host.locator('.pad-keys:has(:enabled)');
    while (['gear', 'template'].includes((await question.getAttribute('data-kind'))!)) {
      const boost = choices(host).filter({ hasText: 'Boost' });
      await playOne(host, (await boost.count()) > 0 ? boost : choices(host).first());
    }
    await survivesReloads();
  });
});

test('a frozen page catches up within 3 s of thawing, with no click', async () => {
  const { host } = await soloRace();
  const watcher = await site.visit(host.url());
  await connection(watcher, 'Connected').waitFor();
  const devtools = await watcher.context().newCDPSession(watcher);
  await devtools.send('Page.setWebLifecycleState', { state: 'frozen' });
  // A sleeping phone's socket dies too.
  await site.server.restart();
  await playOne(host);
  await playOne(host);
  const told = await story(host);
  await devtools.send('Page.setWebLifecycleState', { state: 'active' });
  await eventually(async () => expect(await story(watcher)).toEqual(told), { patience: 3000 });
});

describe('through a link that loses bytes without closing', () => {
  let proxy: Awaited<ReturnType<typeof lossyProxy>>;
  let ann: Page;
  let watcher: Page;

  beforeEach(async () => {
    proxy = await lossyProxy(site.server);
    ann = (await soloRace({ at: proxy.url })).host;
    watcher = await site.visit(new URL(ann.url()).pathname);
    await sameStory(watcher, ann);
  });
  afterEach(() => proxy.close());

  async function mend() {
    await connection(ann, 'Reconnecting').waitFor();
    proxy.losing = 'nothing';
    await choices(ann).first().waitFor();
  }

  test('the page warns within 10 s, and nothing can be played until it is back', async () => {
    proxy.losing = 'everything';
    await connection(ann, 'Reconnecting').waitFor({ timeout: 10_000 });
    expect(await choices(ann).count()).toBe(0);
    await mend();
    await playOne(ann);
    await sameStory(watcher, ann);
  });

  test('a move that never arrives is withdrawn, in words, and not played later', async () => {
    const before = await story(ann);
    proxy.losing = 'everything';
    await choices(ann).nth(4).press('Enter');
    await Promise.all([ann.getByText('Your move did not reach the server').waitFor(), mend()]);
    expect([await story(ann), await story(watcher)]).toEqual([before, before]);
  });

  test('a move whose answer is lost is played once', async () => {
    const before = await story(ann);
    proxy.losing = 'answers';
    await choices(ann).nth(4).press('Enter');
    await untilCount(logItems(watcher), before.length + 1);
    await mend();
    await sameStory(ann, watcher);
    expect(await story(ann)).toHaveLength(before.length + 1);
    expect(await ann.getByText('did not reach').count()).toBe(0);
  });
});

test('a second tab shares the seat, and a second room does not disturb it', async () => {
  const { host: first, invite } = await hostRoom(site);
  const tab = async (url: string) => {
    const page = await first.context().newPage();
    await page.goto(url);
    return page;
  };
  const second = await tab(invite);
  await button(second, 'Start race').waitFor();
  const elsewhere = await tab(site.server.url);
  await button(elsewhere, 'Create a room').click();
  await button(elsewhere, 'Add bot').click();
  await untilCount(seats(elsewhere), 2);
  expect(await seats(first).count()).toBe(1);

  await button(second, 'Start race').click();
  await playOne(first);
  await sameStory(second, first);
  await playOne(second);
  await first.close();
  await second.reload();
  await playOne(second);
  await button(elsewhere, 'Start race').click();
  await playOne(elsewhere);
});

test('after kill -9, pages are back by themselves within 5 s, with the race as it was', async () => {
  const { host, invite } = await hostRoom(site, { game: 'Delta' });
  const bob = await joinAs(site, invite, 'Bob');
  const watcher = await site.visit(await linkIn(host, 'Watch link'));
  const pages = [host, bob, watcher];
  await button(host, 'Start race').click();
  for (let move = 0; move < 4; move++) await playOne(await mover([host, bob]));
  const next = await mover([host, bob]);
  await Promise.all([sameStory(bob, host), sameStory(watcher, host)]);
  const told = await story(host);

  await site.server.kill('SIGKILL');
  await Promise.all(pages.map((page) => connection(page, 'Reconnecting').waitFor()));
  // Long enough for the pages to have slowed their attempts.
  await sleep(2000);
  await site.server.run();
  await Promise.all(pages.map((page) => connection(page, 'Connected').waitFor({ timeout: 5000 })));
  expect(await Promise.all(pages.map(story))).toEqual([told, told, told]);
  await playOne(next);
  await sameStory(watcher, next);
});

test('on plain http under another name, copying and racing work', async () => {
  const at = `http://${OTHER_NAME}:${site.server.port}/`;
  const { host, invite } = await hostRoom(site, { at });
  expect(await host.evaluate(() => [isSecureContext, 'clipboard' in navigator, 'subtle' in crypto])).toEqual([
    false,
    false,
    false,
  ]);
  expect(invite).toMatch(`${at}r/`);
  await button(host, 'Copy').first().click();
  const message = host.getByRole('textbox', { name: 'Message' });
  await message.press('ControlOrMeta+v');
  expect(await message.inputValue()).toBe(invite);

  await button(host, 'Change track').click();
  await button(host, 'Surprise me').click();
  await host.getByRole('dialog').waitFor({ state: 'detached' });
  const bob = await joinAs(site, invite, 'Bob');
  await button(host, 'Start race').click();
  await playOne(await mover([host, bob]));
  await sameStory(host, bob);
});

test('behind a TLS proxy under a sub-path, links and sockets keep scheme, port and prefix', async () => {
  const proxy = await tlsProxy(site.server, '/games/hairpin');
  try {
    const browser = { ignoreHTTPSErrors: true };
    const { host, invite } = await hostRoom(site, { at: proxy.url, browser });
    expect(invite).toMatch(`${proxy.url}r/`);
    const watcher = await site.visit(await linkIn(host, 'TV link'), browser);
    const socket = host.waitForEvent('websocket');
    await host.reload();
    expect((await socket).url()).toMatch(proxy.url.replace('https', 'wss'));

    await button(host, 'Add bot').click();
    await button(host, 'Start race').click();
    await playOne(host);
    await retire(host);
    await Promise.all([results(host).waitFor(), results(watcher).waitFor()]);
    await sameStory(watcher, host);
    expect(proxy.strays).toEqual([]);
  } finally {
    proxy.close();
  }
});

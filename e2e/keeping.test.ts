import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FULL_BUILD, scratch, serve } from '../server/src/testing/command';
import { Guest } from '../server/src/testing/guest';
import {
  button,
  choices,
  confirm,
  hostRoom,
  joinAs,
  logItems,
  results,
  seats,
  tick,
  unfold,
  untilCount,
} from './harness/room';
import { PHONE, useSite } from './harness/site';
import { eventually } from './harness/waiting';
import { addPlayer, boxOf, marshalledRoom, seatedPage } from './testing/racing';

// Slips, absences and upgrades that must cost nobody anything.
const site = useSite();

const radio = (page, name) => page.getByRole('radio', { name });

test('a browser whose scripts have lost all that they stored is still the host, and cannot read its key', async () => {
  const { host } = await hostRoom(site, { browser: PHONE });
  await host.evaluate('localStorage.clear()');
  await host.reload();
  await button(host, 'Start race').waitFor();
  expect([await seats(host).count(), await host.evaluate('document.cookie')]).toEqual([1, '']);
});

test('an open page reloads itself when the server has another version, and keeps its seat and its chat', async () => {
  const folder = scratch();
  const dist = join(dirname(FULL_BUILD), '..');
  // Beside the real build, so that it finds the same packages.
  const copy = join(dist, 'other-version');
  for (const part of ['server', 'client']) cpSync(join(dist, part), join(copy, part), { recursive: true });
  const server = await serve(['--data-dir', folder], { entry: join(copy, 'server', 'hairpin.js') });
  try {
    const { host } = await hostRoom(site, { at: server.url });
    await host.getByRole('textbox', { name: 'Message' }).fill('Back soon');
    await host.keyboard.press('Enter');
    await host.getByRole('log', { name: 'Chat' }).getByText('Back soon').waitFor();
    const index = join(copy, 'client', 'index.html');
    writeFileSync(index, readFileSync(index, 'utf8').replace('<body>', '<body data-newer>'));
    await server.restart('SIGTERM');
    await host.locator('body[data-newer]').waitFor();
    await host.getByRole('log', { name: 'Chat' }).getByText('Back soon').waitFor();
    expect([await seats(host).count(), await button(host, 'Start race').count()]).toEqual([1, 1]);
  } finally {
    await server.stop();
    for (const made of [copy, folder]) rmSync(made, { recursive: true });
  }
});

test('on a shared screen, a double click or key press plays one person’s secret choice and not the next’s', async () => {
  const marshal = await marshalledRoom(site, { options: ['ghost-cars'] });
  const page = await seatedPage(site, marshal);
  for (const name of ['Kit', 'Lou']) await addPlayer(page, marshal, name);
  await marshal.start();
  const { x, y, width, height } = await choices(page).first().evaluate(boxOf);
  const click = (clickCount) => async () => {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  const key = () => page.keyboard.press('2');
  await page.mouse.move(x + width / 2, y + height / 2);
  for (const [first, second, chosen] of [
    [click(1), click(2), 1],
    [key, key, 2],
  ]) {
    await choices(page).first().waitFor();
    // Timers stand still, so that however slow this machine is, the second press comes in time to be a double one.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 1000);
    await first();
    await marshal.until(() => marshal.race.sealed.length === chosen);
    await eventually(async () =>
      expect(await logItems(page).last().textContent()).toContain(
        `${marshal.race.entrants[marshal.race.sealed.at(-1)].name} has chosen`,
      ),
    );
    await second();
    await page.clock.resume();
    await choices(page).first().waitFor();
    await marshal.do('ping');
    expect(marshal.race.sealed).toHaveLength(chosen);
  }
  await marshal.leave();
});

test('Start names who is away and sits them out, or races their car and says that a bot drove it', async () => {
  const { host, invite } = await hostRoom(site, { browser: PHONE, track: 'Teacup' });
  const bob = await joinAs(site, invite, 'Bob');
  await bob.context().close();
  await host.getByText('Bob is away.').waitFor();
  await button(host, 'Start race').tap();
  await button(host.getByRole('dialog', { name: 'Bob is away' }), 'Sit them out and start').tap();
  await button(host, 'Room menu').tap();
  await confirm(host, 'Abandon race');
  await untilCount(results(host).getByRole('row'), 2);

  await button(host, 'Rematch').tap();
  await button(host, 'Start with them').tap();
  await button(host, 'My settings').tap();
  await confirm(host, 'Retire');
  await button(host, 'Room menu').tap();
  await button(host, 'Options for Bob').tap();
  await button(host, 'Hand Bob’s car to a bot').tap();
  await button(host, 'Close').tap();
  await results(host)
    .getByRole('row', { name: /Bob a bot drove it all/ })
    .waitFor();
  await host.getByRole('heading', { level: 1, name: 'Nobody wins' }).waitFor();
});

test('a half-built car outlasts Back and a start, and a finished one outlasts a tap on a stock car', async () => {
  const marshal = await marshalledRoom(site, { game: 'delta', ownCars: true });
  const page = await seatedPage(site, marshal, PHONE);
  const name = page.getByRole('textbox', { name: 'Name of the car' });
  const openGarage = async (words) => {
    await button(page, /^Change .*’s car$/).tap();
    await button(page, words).tap();
    await name.waitFor();
  };
  await openGarage('Build your own car');
  await name.fill('Brick');
  await page.goBack();
  await page.goForward();
  await openGarage('Back to the garage');
  await marshal.start();
  await page.getByText('Your unfinished car is kept').waitFor();
  for (const command of ['abandon', 'to-lobby']) await marshal.do(command);
  await openGarage('Back to the garage');
  expect(await name.inputValue()).toBe('Brick');
  await button(page, 'Race this car').tap();
  await tick(radio(page, /^Van Top gear/));
  await tick(radio(page, /^Brick/));
  await marshal.until(() => marshal.room.seats[0].build?.name === 'Brick');
  await marshal.leave();
});

test('an edited calendar outlasts a change of format, and one that was left alone suits the new format', async () => {
  const { host } = await hostRoom(site);
  const venues = host.getByRole('list', { name: 'Calendar' }).getByRole('listitem');
  await tick(radio(host, 'Championship'));
  await tick(radio(host, 'Knockout'));
  await untilCount(venues, 3);
  await button(host, 'More tracks').click();
  await untilCount(venues, 4);
  const edited = await venues.allTextContents();
  for (const format of ['Campaign', 'One race', 'Championship']) await tick(radio(host, format));
  await eventually(async () => expect(await venues.allTextContents()).toEqual(edited));
});

test('the forty-first watcher can be muted and removed, and their words go with them', async () => {
  const { host } = await hostRoom(site, { browser: PHONE });
  await unfold(host, 'Links for spectators');
  const link = (await host.getByRole('textbox', { name: 'Watch link' }).inputValue()).split('/').at(-1);
  const watchers = Array.from({ length: 41 }, (_, i) => new Guest(site.server, `Watcher ${i + 1}`));
  for (const watcher of watchers) await watcher.join(link);
  const heckler = watchers.at(-1);
  await heckler.do('chat', { text: 'Boo' });
  const boo = host.getByRole('log', { name: 'Chat', includeHidden: true }).getByText('Boo');
  await untilCount(boo, 1);
  await button(host, 'Room menu').tap();
  await button(host, 'Options for Watcher 41').tap();
  await button(host, 'Mute').tap();
  await untilCount(boo, 0);
  await button(host, 'Unmute').tap();
  await untilCount(boo, 1);
  await confirm(host, 'Remove');
  await heckler.until(() => !heckler.connected);
  await untilCount(boo, 0);
  await Promise.all(watchers.map((watcher) => watcher.leave()));
});

import type { Page } from 'playwright-core';
import { Guest } from '../server/src/testing/guest';
import {
  button,
  choices,
  confirm,
  heading,
  hostRoom,
  joinAs,
  linkIn,
  mover,
  playOne,
  results,
  retire,
  seats,
  tick,
  unfold,
  untilCount,
} from './harness/room';
import { useSite } from './harness/site';
import { eventually } from './harness/waiting';
import { NO_SPEED_LIMIT } from './testing/racing';

const site = useSite(NO_SPEED_LIMIT);

const doorSwitch = async (host: Page, name: string, on: boolean) => {
  await unfold(host, 'Who can come in');
  await tick(host.getByRole('checkbox', { name }), on);
};

async function optionsFor(page: Page, name: string) {
  await button(page, 'Room menu').click();
  await button(page, `Options for ${name}`).click();
}

async function say(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await button(page, 'Send').click();
}

const chat = (page: Page) => page.getByRole('log', { name: 'Chat' });

test('a password and a lock keep newcomers out, and each says what to do', async () => {
  const { host, invite } = await hostRoom(site);
  await doorSwitch(host, 'Lock the room', true);
  const bob = await site.visit(invite);
  await heading(bob, 'This room is locked').waitFor();

  await host.getByRole('textbox', { name: 'Password' }).fill('pepperoni');
  await button(host, 'Set password').click();
  await button(host, 'Remove password').waitFor();
  await doorSwitch(host, 'Lock the room', false);
  await button(bob, 'Try again').click();
  const guess = async (password: string) => {
    await bob.getByLabel('Password').fill(password);
    await button(bob, 'Go in').click();
  };
  await guess('anchovy');
  await bob.getByText('That is not the password').waitFor();
  expect(await seats(host).count()).toBe(1);
  await guess('pepperoni');
  await untilCount(seats(bob), 2);
  await bob.reload();
  await untilCount(seats(bob), 2);
});

test('someone removed stays out, replaced links die, and a deleted room says so', async () => {
  const { host, invite } = await hostRoom(site);
  const bob = await joinAs(site, invite, 'Bob');
  const cat = await joinAs(site, invite, 'Cat');
  await optionsFor(host, 'Bob');
  await confirm(host, 'Remove');
  await heading(bob, 'The host removed you').waitFor();
  await bob.reload();
  await heading(bob, 'The host removed you').waitFor();

  await button(host, 'Close').click();
  await unfold(host, 'Who can come in');
  await confirm(host, 'Replace links');
  await eventually(() => expect(cat.url()).not.toBe(invite));
  await heading(await site.visit(invite), 'No room at this link').waitFor();
  await cat.reload();
  await untilCount(seats(cat), 2);

  await confirm(host, 'Delete room');
  await heading(cat, 'This room is closed').waitFor();
});

test('past the cap on seats people watch, and move between the stands and a seat', async () => {
  const { host, invite } = await hostRoom(site);
  await unfold(host, 'Seats and help');
  await tick(host.getByRole('group', { name: 'Seats' }).getByRole('radio', { name: '1' }));
  const bob = await joinAs(site, invite, 'Bob');
  const watcher = await site.visit(await linkIn(host, 'Watch link'));
  expect(await button(bob, 'Take a seat').isDisabled()).toBe(true);

  await button(host, 'Watch instead').click();
  await untilCount(seats(watcher), 0);
  await watcher.getByText('To race, ask the host for an invite').waitFor();
  expect(await button(watcher, 'Take a seat').count()).toBe(0);
  expect(await watcher.content()).not.toContain(invite.split('/').at(-1));
  await button(bob, 'Take a seat').click();
  await button(bob, 'I’m ready').click();
  await host.getByText('Everyone is ready').waitFor();
  await button(host, 'Start race').click();
  await playOne(bob);
});

test('the role can be handed over, and passes on when the host leaves', async () => {
  const { host: ann, invite } = await hostRoom(site);
  const bob = await joinAs(site, invite, 'Bob');
  expect(await button(bob, /^(Start race|Add bot|Change track)$/).count()).toBe(0);
  await optionsFor(ann, 'Bob');
  await button(ann, 'Make host').click();
  await button(ann, 'Close').click();
  await button(bob, 'Start race').waitFor();
  await ann.getByText('Waiting for Bob to start').waitFor();

  await button(bob, 'Room menu').click();
  await confirm(bob, 'Leave the room');
  await button(bob, 'Create a room').waitFor();
  await button(ann, 'Start race').waitFor();
  expect(await seats(ann).count()).toBe(1);
});

test('the host can pause a race, resume it and abandon it', async () => {
  const { host, invite } = await hostRoom(site);
  const bob = await joinAs(site, invite, 'Bob');
  await button(host, 'Start race').click();
  await button(host, 'Room menu').click();
  await button(host, 'Pause').click();
  await Promise.all([host, bob].map((page) => page.getByText('The host has stopped the race').waitFor()));
  expect([await choices(host).count(), await choices(bob).count()]).toEqual([0, 0]);
  await button(host, 'Resume').click();
  await playOne(await mover([host, bob]));
  await button(host, 'Room menu').click();
  await confirm(host, 'Abandon race');
  await results(bob).waitFor();
});

test('a race goes on without an idle player, who can take the car back', async () => {
  const { host, invite } = await hostRoom(site, { clock: '15 s' });
  const bob = new Guest(site.server, 'Bob');
  await bob.join(invite.split('/').at(-1));
  await button(host, 'Start race').click();
  await bob.until(() => bob.race);
  await bob.drive(() => bob.room.seats[0].autopilot === 'timeouts');
  await button(host, 'Take the car back').click();
  await bob.until(() => !bob.room.seats[0].autopilot);
  await bob.drive(() => !bob.prompt);
  await playOne(host);
  await bob.leave();
});

test('a rematch keeps the link, both spectators and the tally, and one of them can take a seat', async () => {
  const { host, invite } = await hostRoom(site, { track: 'Teacup' });
  const watcher = await site.visit(await linkIn(host, 'Watch link'));
  await button(host, 'Add bot').click();
  await button(host, 'Start race').click();
  await choices(host).first().waitFor();
  const late = await site.visit(invite);
  await button(late, 'Room menu').waitFor();
  await retire(host);
  await button(late, 'Take a seat').click();
  await results(watcher).getByRole('cell', { name: '1', exact: true }).waitFor();

  await button(host, 'Rematch').click();
  await results(watcher).waitFor({ state: 'detached' });
  await playOne(await mover([host, late]));
  await playOne(await mover([host, late]));
  await watcher.getByRole('log', { name: 'Race log' }).getByText('Ann').first().waitFor();
  expect([host.url(), late.url()]).toEqual([invite, invite]);
});

test('chat stays text, can be muted, and can be closed to spectators', async () => {
  const { host, invite } = await hostRoom(site);
  const bob = await joinAs(site, invite, '<b>Bob</b>');
  await say(bob, '<img src=x> hello');
  await chat(host).getByText('<b>Bob</b> <img src=x> hello').waitFor();
  await button(bob, /^React with/)
    .first()
    .click();
  await host.locator('.reaction', { hasText: 'Bob' }).waitFor();

  await say(host, 'welcome');
  await optionsFor(host, '<b>Bob</b>');
  await button(host, 'Mute').click();
  await button(host, 'Close').click();
  await eventually(async () => expect(await chat(host).textContent()).toBe('Ann welcome'));

  const watcher = await site.visit(await linkIn(host, 'Watch link'));
  await say(watcher, 'go on!');
  await chat(bob).getByText('go on!').waitFor();
  await doorSwitch(host, 'Spectators may chat', false);
  await watcher.getByPlaceholder('Spectators’ chat is off').waitFor();
  await doorSwitch(host, 'Allow spectators', false);
  await heading(watcher, 'No spectators just now').waitFor();
});

test('the home page lists a room to watch only if the host opts in, and marks my move', async () => {
  const { host } = await hostRoom(site);
  const watchLink = await linkIn(host, 'Watch link');
  await doorSwitch(host, 'Watch live', true);
  await button(host, 'Start race').click();
  await choices(host).first().waitFor();

  const stranger = await site.visit();
  await stranger.getByRole('list', { name: 'Watch live' }).getByRole('link').click();
  await button(stranger, 'Room menu').waitFor();
  expect(stranger.url()).toBe(watchLink);

  await host.goto(site.server.url);
  await host.getByRole('list', { name: 'My rooms' }).getByRole('link', { name: 'Your move' }).click();
  await playOne(host);
});

test('an invite previews with a title and a picture that exists', async () => {
  const link = await new Guest(site.server, 'Ann').create();
  const html = await (await fetch(`${site.server.url}/r/${link}`)).text();
  expect(html).toContain('<meta property="og:title" content="Come and race on Hairpin">');
  const picture = await fetch(/og:image" content="([^"]+)/.exec(html)![1]!);
  const png = Buffer.from(await picture.arrayBuffer());
  expect([picture.headers.get('content-type'), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'image/png',
    1200,
    630,
  ]);
});

test('a lobby in which nothing happens writes nothing to the history or to storage', async () => {
  const { host } = await hostRoom(site);
  const writes = await host.evaluate(async () => {
    let count = 0;
    history.replaceState = Storage.prototype.setItem = () => void count++;
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
    return count;
  });
  expect(writes).toBe(0);
});

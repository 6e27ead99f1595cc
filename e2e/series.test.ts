import { Guest } from '../server/src/testing/guest';
import { DASH, openSeries } from '../server/src/testing/series';
import { seriousFindings } from './harness/axe';
import {
  button,
  choices,
  hostRoom,
  joinAs,
  linkIn,
  rename,
  results,
  seats,
  tick,
  unfold,
  untilCount,
} from './harness/room';
import { PHONE, useSite } from './harness/site';
import { eventually } from './harness/waiting';
import { NO_SPEED_LIMIT } from './testing/racing';

const site = useSite(NO_SPEED_LIMIT);

const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name });
const offer = (page, name) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name, exact: true }) });
const money = (page) => page.getByRole('status', { name: 'Money' }).textContent();

async function buy(page, name) {
  await button(offer(page, name), /^Buy/).click();
  await untilCount(offer(page, name), 0);
}

/** Drives straight on, until the results are up. */
async function driveHome(page) {
  const straight = choices(page).and(page.getByRole('button', { name: /^(Gear 4|Straight)(,|$)/ }));
  await eventually(
    async () => {
      if ((await straight.count()) > 0) await straight.first().press('Enter', { timeout: 2000 });
      expect(await results(page).count()).toBe(1);
    },
    { patience: 200_000 },
  );
}

/** What a car's dice need, from its card in the race. */
async function cardOf(page, name) {
  await page.getByRole('list', { name: 'Standings' }).getByRole('button', { name }).click();
  return page.locator('.car-sheet').textContent();
}

test('two players finish a race, buy upgrades, outlast a restart and line up in the better cars', async () => {
  const { id } = await new Guest(site.server, 'Ann').post('tracks', DASH);
  const ann = await site.visit(`t/${id}`);
  await button(ann, 'Race it').click();
  await rename(ann, 'Ann');
  await unfold(ann, 'Clock');
  await tick(radio(ann.getByRole('group', { name: 'Time for each' }), 'None'));
  await tick(radio(ann, 'Campaign'));
  const ben = await joinAs(site, await linkIn(ann, 'Invite link'), 'Ben');
  await ben.getByRole('list', { name: 'Calendar' }).waitFor();
  expect(await seriousFindings(ann)).toEqual([]);

  await button(ann, 'Start race').click();
  await Promise.all([ann, ben].map(driveHome));
  for (const page of [ann, ben]) await button(page, 'On to the shop').click();
  expect(await offer(ann, 'Turbo').textContent()).toMatch(/Boost on a Straight\d+% → \d+%/);
  expect(await button(offer(ann, 'Taller top gear'), /^Buy/).isDisabled()).toBe(true);
  expect(await seriousFindings(ann)).toEqual([]);
  await Promise.all([buy(ann, 'Turbo'), buy(ben, 'Short gearing')]);
  await buy(ben, 'Flat out');
  const left = await Promise.all([ann, ben].map(money));

  await site.server.restart();
  // Ann's page finds its own way back. Ben returns another day, from the home page.
  await ben.goto(site.server.url);
  await ben.getByRole('link', { name: /Delta campaign.*Race 2 of 12/ }).click();
  await button(ben, 'I’m ready').click();
  await ann.getByText('Everyone is ready.').waitFor();
  expect(await Promise.all([ann, ben].map(money))).toEqual(left);

  await button(ann, 'Start race').click();
  expect(await cardOf(ann, 'Ann')).toMatch(/Speed3\+Accel4\+/);
  expect(await cardOf(ann, 'Ben')).toMatch(/Flat out.*Speed4\+Accel3\+/);
});

test('those who share a phone shop in turn, each with their own money', async () => {
  const { host } = await hostRoom(site, { browser: PHONE });
  await button(host, 'Add a player on this device').click();
  await host.getByLabel('Their name').fill('Kit');
  await button(host, 'Add player').click();
  await tick(radio(host, 'Campaign'));
  await button(host, 'Walkover').click();
  await button(host.getByRole('dialog'), /Ann/).click();
  await button(host, 'Award walkover').click();

  expect(await money(host)).toBe('$400');
  await buy(host, 'Turbo');
  await button(host, 'Done, over to Kit').click();
  await offer(host, 'Turbo').waitFor();
  expect(await money(host)).toBe('$300');
  expect(await host.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);

  await tab(host, 'Standings').click();
  expect(await host.getByRole('table', { name: 'Points' }).getByRole('row', { name: /Ann/ }).textContent()).toContain(
    'Ann10',
  );
  expect(await seriousFindings(host)).toEqual([]);
});

test('a TV shows a knockout’s heat, then its bracket, and at last its champion', async () => {
  const host = new Guest(site.server, 'Ann');
  await host.join(await host.create());
  await openSeries(host, 'knockout');
  await host.do('fill', { level: 'normal', seats: 8 });
  const tv = await site.visit(`tv/${host.you.watchLink}`);
  await untilCount(tv.getByRole('region', { name: /^Semi-final/ }), 2);

  await host.start();
  await tv.getByRole('list', { name: 'Standings' }).waitFor();
  await host.drive();
  await untilCount(tv.getByRole('region', { name: 'Semi-final 1' }).getByRole('img', { name: 'Through' }), 2);
  expect(await seriousFindings(tv)).toEqual([]);

  const [champion] = host.room.series.rounds[0][1].field;
  await host.do('walkover', { round: 0, heat: 1, order: [champion] });
  await host.do('walkover', { round: 1, heat: 0, order: [champion] });
  const { name } = host.room.seats.find(({ id }) => id === champion);
  await tv.getByRole('heading', { name: `${name} is the champion` }).waitFor();
  expect(await tv.getByRole('main').getByRole('button').count()).toBe(0);
  await host.leave();
});

test('a car built in the garage keeps to the budget, and races under its name', async () => {
  const { host } = await hostRoom(site, { game: 'Delta' });
  await button(host, /^Change Ann’s car/).click();
  await button(host, 'Let everyone pick or build a car').click();
  await button(host, 'Build your own car').click();
  const rack = (name, value) => radio(host.getByRole('group', { name }), value).click();
  await host.getByLabel('Name of the car').fill('<b>Brick</b>');
  await rack('Handling', /^2\+/);
  expect(await button(host, 'Race this car').isDisabled()).toBe(true);
  expect(await seriousFindings(host)).toEqual([]);
  await rack(/^Speed/, /^5\+/);
  await button(host, 'Race this car').click();
  await button(host, 'Done').click();
  await seats(host).getByText('<b>Brick</b>').waitFor();
  await unfold(host, 'Handicaps');
  await tick(radio(host.getByRole('group', { name: 'Ann’s handicap' }), '+1'));

  await button(host, 'Start race').click();
  expect(await cardOf(host, 'Ann')).toMatch(/<b>Brick<\/b>.*Driver3\+Speed4\+/);
});

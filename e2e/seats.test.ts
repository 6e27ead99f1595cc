import { FULL_BUILD, hairpin } from '../server/src/testing/command';
import { button, choices, heading, hostRoom, joinAs, mover, playOne, seats, untilCount } from './harness/room';
import { PHONE, useSite } from './harness/site';

const site = useSite();

test('the link still works after the only person has left and the room has gone from memory', async () => {
  const { host, invite } = await hostRoom(site);
  const kept = await host.context().storageState();
  await host.context().close();
  await site.server.restart('SIGTERM');
  const bob = await joinAs(site, invite, 'Bob');
  await seats(bob)
    .filter({ hasText: /Ann.*Away/ })
    .waitFor();

  const reopened = await site.visit(invite, { storageState: kept });
  await button(reopened, 'Start race').waitFor();
  expect(await seats(reopened).count()).toBe(2);
});

test('a seat link moves a seat to a phone in the middle of a race, once', async () => {
  const { host, invite } = await hostRoom(site);
  const bob = await joinAs(site, invite, 'Bob');
  await button(host, 'Start race').click();
  await choices(await mover([host, bob]))
    .first()
    .waitFor();
  await button(bob, 'Room menu').click();
  await button(bob, 'Move my seat to another device').click();
  const link = await bob.getByRole('textbox', { name: 'Seat link' }).inputValue();

  const phone = await site.visit(link, PHONE);
  await button(bob, 'Move my seat to another device').waitFor({ state: 'detached' });
  if ((await mover([host, phone])) === host) await playOne(host);
  await choices(phone).first().waitFor();
  expect([phone.url(), await choices(bob).count()]).toEqual([invite, 0]);
  await heading(await site.visit(link), 'This seat link no longer works').waitFor();
});

test('someone who has lost their key asks for their seat, and gets it only when the host agrees', async () => {
  const { host, invite } = await hostRoom(site);
  const bob = await joinAs(site, invite, 'Bob');
  await button(host, 'Start race').click();
  await mover([host, bob]);
  await bob.context().close();
  await host
    .getByText(/away|offline|disconnected/i)
    .first()
    .waitFor();

  const again = await site.visit(invite);
  await button(again, 'Ask for Bob’s seat').click();
  await button(host, 'Refuse').click();
  await button(host, 'Refuse').waitFor({ state: 'detached' });
  await button(again, 'Room menu').click();
  await button(again, 'Ask for Bob’s seat').click();
  await button(again, 'Close').click();
  await button(host, 'Give them the seat').click();
  if ((await mover([host, again])) === host) await playOne(host);
  await playOne(again);
});

test('the operator’s recovery link makes a new browser the host, who can take back their seat', async () => {
  const { host, invite } = await hostRoom(site);
  const bob = await joinAs(site, invite, 'Bob');
  await host.context().close();
  const where = ['--data-dir', site.server.dataDir, '--public-url', site.server.url, '--json'];
  const rooms = async (...id: string[]) =>
    JSON.parse((await hairpin(['rooms', ...id, ...where], {}, { entry: FULL_BUILD })).stdout);
  const { link } = await rooms((await rooms()).rooms[0].id);

  const recovered = await site.visit(link);
  await button(recovered, 'Room menu').click();
  await button(recovered, 'Take Ann’s seat').click();
  await button(recovered, 'Close').click();
  await seats(bob)
    .filter({ hasText: /Ann.*Host/ })
    .waitFor();
  await button(recovered, 'Start race').click();
  await playOne(await mover([recovered, bob]));
});

test('a second player on one device gets a name and a car, and the clock goes off', async () => {
  const host = await site.visit('', PHONE);
  await button(host, 'Create a room').tap();
  await button(host, 'Add a player on this device').tap();
  await host.getByRole('textbox', { name: 'Their name' }).fill('Kit');
  await button(host, 'Add player').tap();
  await untilCount(seats(host), 2);
  expect(await host.locator('summary', { hasText: 'Clock' }).textContent()).toContain('No clock');

  await button(host, 'Change Kit’s car').tap();
  await host.getByRole('spinbutton', { name: 'Number' }).fill('42');
  await button(host, 'Done').tap();
  await host.getByRole('textbox', { name: 'Name for car 42' }).waitFor();
});

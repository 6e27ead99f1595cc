import { readFileSync } from 'node:fs';
import { useFolders } from '../server/src/store/testing/files';
import { FIRST_RELEASE } from '../server/src/store/testing/first-release';
import { downloaded, nameBox } from './harness/editor';
import { button, playOne } from './harness/room';
import { useSite } from './harness/site';
import { eventually } from './harness/waiting';

const { database, rooms, uploads } = FIRST_RELEASE;
const kept = JSON.parse(readFileSync(`${__dirname}/fixtures/0.1.0.json`, 'utf8'));
const keptItem = (key) => JSON.parse(kept.localStorage.find(({ name }) => name === `hairpin.v1.${key}`).value);

const site = useSite(['--data-dir', useFolders()(database)]);

test('a browser that last ran 0.1.0 has its rooms, seat, name, settings, dice record, tracks and best', async () => {
  const origin = site.server.url;
  const page = await site.visit('', { storageState: { cookies: [], origins: [{ origin, ...kept }] } });
  const go = (path) => page.goto(`${origin}/${path}`);
  const isOn = (name) => page.getByRole('checkbox', { name }).isChecked();

  const myRooms = page.getByRole('list', { name: 'My rooms' }).getByRole('link');
  await myRooms.first().waitFor();
  expect(await myRooms.evaluateAll((links) => links.map((link) => link.getAttribute('href')))).toEqual(
    Object.values(rooms).map(({ link }) => `r/${link}`),
  );
  await myRooms.filter({ hasText: 'Your move' }).click();
  await playOne(page);
  await button(page, 'My settings').click();
  expect([await isOn('Sound'), await isOn('Dark theme')]).toEqual([false, true]);

  await go(`w/${rooms.finished.watchLink}/races/1`);
  await button(page, 'Check the dice').click();
  const check = page.getByRole('dialog', { name: 'Check the dice' });
  await check.getByRole('alert').waitFor();
  const findings = await check.innerText();
  expect(findings.match(/The same as this browser kept/g)).toHaveLength(2);
  expect(findings).toMatch('This browser’s own value is one of them');

  await go('editor');
  const onPaper = async (name) => {
    await eventually(async () => expect(await nameBox(page).inputValue()).toBe(name));
    return JSON.parse((await downloaded(button(page, 'Download'))).text);
  };
  expect((await onPaper('Half done')).shape).toEqual(keptItem('draft').shape);
  await button(page, 'My tracks').click();
  await button(page.getByRole('list', { name: 'Saved' }), /^Kitchen table/).click();
  expect(await onPaper('Kitchen table')).toEqual(uploads[0].file);
  await button(page, 'Print').click();
  expect(await page.getByRole('radio', { name: 'A4' }).isChecked()).toBe(true);

  await go('trial');
  await page.getByRole('link', { name: /^Teacup.*Your best: 25/ }).click();
  await page.getByText('Best 25').waitFor();

  // A new room knows nobody, so this name can only have come from the browser.
  await go('');
  await button(page, 'Create a room').click();
  await page.getByRole('list', { name: 'Seats' }).waitFor();
  expect(await page.getByRole('textbox', { name: 'Your name' }).inputValue()).toBe('Ann');
});

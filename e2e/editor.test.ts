import { road } from '@hairpin/shared/track/testing/files';
import { through } from '@hairpin/shared/workshop/drawing/testing/strokes';
import { egg, gpxTrack, onEarth, sample } from '@hairpin/shared/workshop/import/testing/samples';
import type { Page } from 'playwright-core';
import { Guest } from '../server/src/testing/guest';
import { seriousFindings } from './harness/axe';
import {
  downloaded,
  drawnAs,
  drawWithFinger,
  drawWithMouse,
  dropFile,
  fact,
  fileIn,
  LOOP,
  nameBox,
  paper,
  ready,
  verdict,
} from './harness/editor';
import { button, choices, heading, hostRoom, linkIn, playOne, results, retire, tick } from './harness/room';
import { PHONE, useSite } from './harness/site';
import { eventually } from './harness/waiting';
import { NO_SPEED_LIMIT } from './testing/racing';

const site = useSite(NO_SPEED_LIMIT);

const drawn = (title: string) => drawnAs(site, title);

const fileWith = (fileName: string, content: string | Buffer) => fileIn(site, fileName, content);

/** The page opens a room on its track and makes a move, and a friend who has the invite drives on to win. */
async function raceIt(page: Page, title: string, game: 'Vector' | 'Delta') {
  await button(page, 'Race it').click();
  await heading(page, title).waitFor();
  await tick(page.getByRole('radio', { name: game }));
  const friend = new Guest(site.server, 'Bob');
  await friend.join((await linkIn(page, 'Invite link')).split('/').at(-1));
  await button(page, 'Start race').click();
  await friend.until(() => friend.race);
  const driving = friend.drive();
  await playOne(page);
  await retire(page);
  await driving;
  await results(page).waitFor();
  expect(friend.race).toMatchObject({ track: { name: title }, placed: [friend.car] });
  await friend.leave();
}

test('a loop drawn with the mouse is raced to the finish', async () => {
  const page = await drawn('Kitchen table');
  expect(await fact(page, 'Lap')).toBeGreaterThan(80);
  expect(await fact(page, 'Par')).toBeGreaterThan(15);
  await raceIt(page, 'Kitchen table', 'Vector');
});

test('a loop drawn with a finger is raced to the finish', async () => {
  const page = await site.visit('', PHONE);
  await page.getByRole('link', { name: 'Draw a track' }).tap();
  await drawWithFinger(page, LOOP);
  await ready(page);
  await raceIt(page, 'My track', 'Vector');
});

test('pieces are closed into a loop, which is raced to the finish', async () => {
  const page = await site.visit('editor');
  await tick(page.getByRole('radio', { name: 'Pieces' }));
  for (const piece of ['Straight', 'Straight', 'Right 90°', 'Right 45°', 'Straight']) await button(page, piece).click();
  await verdict(page, 'Not closed').waitFor();
  await button(page, 'Close the loop').click();
  await ready(page);
  await raceIt(page, 'My track', 'Delta');
});

test('the road can be dragged, undo and redo step through it, and the draft survives a reload', async () => {
  const page = await drawn('Draft');
  const first = await fact(page, 'Lap');
  const lapIs = (length: number) => eventually(async () => expect(await fact(page, 'Lap')).toBe(length));
  await drawWithMouse(page, through('-0.7,0 -0.8,0 -1,0'));
  await eventually(async () => expect(await fact(page, 'Lap')).toBeGreaterThan(first + 5));
  await button(page, 'Race it').click({ trial: true });
  const second = await fact(page, 'Lap');
  await button(page, 'Undo').click();
  await lapIs(first);
  await page.keyboard.press('Control+Shift+Z');
  await lapIs(second);

  await page.reload();
  await lapIs(second);
  expect(await nameBox(page).inputValue()).toBe('Draft');
});

test('roads that merge cannot be raced until they are mended', async () => {
  const page = await drawn('Pinched');
  await drawWithMouse(page, through('0,0.5 0,0 0,-0.38'));
  await button(page, 'Fix it for me').waitFor();
  expect(await button(page, 'Race it').isDisabled()).toBe(true);
  await button(page, 'Fix it for me').click();
  await ready(page);
});

test('a recording dropped on the home page opens as one lap, and a bad file is explained', async () => {
  const page = await site.visit();
  await button(page, 'Create a room').waitFor();
  await dropFile(page, fileWith('egg.gpx', gpxTrack(onEarth(sample(egg, 200, 3)))));
  await ready(page);
  await page.getByText('One lap was used').waitFor();
  expect(await nameBox(page).inputValue()).toBe('Egg');

  await dropFile(page, fileWith('bad.txt', '#####\n#S?F#\n#####'));
  await verdict(page, /bad\.txt did not open.*line 2, column 3/i).waitFor();
  expect(await nameBox(page).inputValue()).toBe('Egg');
});

test('a download opens again as the same track', async () => {
  const file = { ...road('20,0 60,0 60,30 0,30 0,0'), name: 'Box' };
  const page = await site.visit('editor');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a file').click()]);
  await chooser.setFiles(fileWith('box.json', JSON.stringify(file)));
  const { fileName, text } = await downloaded(button(page, 'Download'));
  expect([fileName, JSON.parse(text)]).toEqual(['Box.json', file]);
});

test('a photo to trace survives a reload, and is never sent', async () => {
  const page = await site.visit('editor');
  const sent: string[] = [];
  page.on('request', (request) => sent.push(request.postData() ?? ''));
  await dropFile(page, fileWith('photo.png', await paper(page).screenshot()));
  await button(page, 'Remove photo').waitFor();
  await drawWithMouse(page, LOOP);
  await ready(page);
  await page.reload();
  await button(page, 'Remove photo').waitFor();
  await button(page, 'Share').click();
  await page.getByRole('textbox', { name: 'Track link' }).waitFor();
  expect(sent.filter(Boolean).map((body) => Object.keys(JSON.parse(body)))).toEqual([
    ['format', 'version', 'name', 'shape'],
  ]);
});

test('a shared track opens in another browser, and a kept one is in the picker with its par', async () => {
  const page = await drawn('<i>Shared</i>');
  const par = await fact(page, 'Par');
  await button(page, 'Share').click();
  const friend = await site.visit(await page.getByRole('textbox', { name: 'Track link' }).inputValue());
  await heading(friend, '<i>Shared</i>').waitFor();
  expect(await fact(friend, 'Par')).toBe(par);
  expect(await seriousFindings(friend)).toEqual([]);
  await friend.getByRole('link', { name: 'Time trial' }).click();
  await choices(friend).first().waitFor();
  await friend.goBack();
  await button(friend, 'Edit a copy').click();
  await ready(friend);

  await page.goto(site.server.url);
  await button(page, 'Create a room').click();
  await tick(page.getByRole('radio', { name: 'Vector' }));
  await button(page, 'Change track').click();
  await button(page, `<i>Shared</i> Par ${par}`).click();
  await heading(page, '<i>Shared</i>').waitFor();
});

test('a file dropped in a room does not take the player out of it', async () => {
  const { host, invite } = await hostRoom(site);
  await dropFile(host, fileWith('slip.txt', '#'));
  await host.getByText('drop it on the home page').waitFor();
  expect(host.url()).toBe(invite);
});

test('a surprise prints on the chosen paper, and so do the templates', async () => {
  const page = await site.visit('editor');
  await button(page, 'Surprise me').click();
  await ready(page);
  await button(page, 'Print').click();
  await tick(page.getByRole('radio', { name: 'Letter' }));
  const track = await downloaded(button(page, 'The track on grid paper'));
  expect(track.fileName).toBe(`${await nameBox(page).inputValue()}.pdf`);
  expect(track.text).toMatch(/^%PDF.*MediaBox \[0 0 (612 792|792 612)\]/s);
  await tick(page.getByRole('radio', { name: 'A4' }));
  const templates = await downloaded(button(page, /templates$/));
  expect(templates.text.match(/MediaBox \[0 0 595\.\d+ 841\.\d+\]/g)).toHaveLength(2);
});

test.each([
  ['a light desktop', { colorScheme: 'light' }],
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }],
] as const)('on %s, axe finds nothing serious', async (_, browser) => {
  const page = await site.visit('editor', browser);
  const check = async () => expect(await seriousFindings(page)).toEqual([]);
  await paper(page).waitFor();
  await check();
  await button(page, 'Surprise me').click();
  await ready(page);
  await tick(page.getByRole('radio', { name: 'Pieces' }));
  await check();
  for (const [opener, inside] of [
    ['Share', '.link-box'],
    ['My tracks', '.pick'],
    ['Print', '.muted'],
  ] as const) {
    await button(page, opener).click();
    await page.getByRole('dialog').locator(inside).first().waitFor();
    await check();
    await button(page, 'Close').click();
  }
});

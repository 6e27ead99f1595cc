import { road } from '@hairpin/shared/track/testing/files';
import { through } from '@hairpin/shared/workshop/drawing/testing/strokes';
import type { Page } from 'playwright-core';
import { seriousFindings } from './harness/axe';
import {
  downloaded,
  drawnAs,
  drawWithMouse,
  dropFile,
  fact,
  fileIn,
  LOOP,
  nameBox,
  paper,
  ready,
  rename,
  verdict,
} from './harness/editor';
import { button, heading, tick } from './harness/room';
import { useSite } from './harness/site';
import { eventually } from './harness/waiting';

const site = useSite();

const BOX = { ...road('20,0 60,0 60,30 0,30 0,0'), name: 'Box' };

const entries = (page: Page, list: 'Saved' | 'Drafts') => page.getByRole('list', { name: list }).getByRole('listitem');
const isNamed = (page: Page, name: string) =>
  eventually(async () => expect(await nameBox(page).inputValue()).toBe(name));
const fileOnPaper = async (page: Page) => JSON.parse((await downloaded(button(page, 'Download'))).text);

/** The names in My tracks, the newest first. */
const shelfHolds = (page: Page, saved: string[], drafts: string[]) =>
  eventually(
    async () => {
      await button(page, 'My tracks').click();
      await page.getByRole('dialog').locator('li, .empty-state').first().waitFor();
      const found = [
        await entries(page, 'Saved').locator('b').allTextContents(),
        await entries(page, 'Drafts').locator('b').allTextContents(),
      ];
      await button(page, 'Close').click();
      expect(found).toEqual([saved, drafts]);
    },
    { patience: 10_000 },
  );

async function open(page: Page, list: 'Saved' | 'Drafts', name: string) {
  await button(page, 'My tracks').click();
  await entries(page, list).filter({ hasText: name }).last().locator('.pick').click();
  await isNamed(page, name);
}

async function remove(page: Page, list: 'Saved' | 'Drafts', name: string) {
  await button(page, 'My tracks').click();
  await entries(page, list).filter({ hasText: name }).getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog', { name: 'Are you sure?' }).getByRole('button', { name: 'Delete' }).click();
  await entries(page, list).filter({ hasText: name }).waitFor({ state: 'detached' });
  await button(page, 'Close').click();
}

async function savedBox() {
  const page = await site.visit('editor');
  await paper(page).waitFor();
  await dropFile(page, fileIn(site, 'box.json', JSON.stringify(BOX)));
  await ready(page);
  await button(page, 'Save').dblclick();
  await shelfHolds(page, ['Box'], []);
  return page;
}

async function share(page: Page) {
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Track link' }).inputValue();
  await button(page, 'Close').click();
  return link;
}

async function layPieces(page: Page, ...pieces: string[]) {
  await tick(page.getByRole('radio', { name: 'Pieces' }));
  for (const piece of pieces) await button(page, piece).click();
}

/** Whether the middle of the paper is tinted by a red photo. */
const showsRed = (page: Page) =>
  eventually(async () => {
    const [red, green] = await page.evaluate<[number, number]>(`{
      const canvas = document.querySelector('.editor canvas');
      [...canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data];
    }`);
    expect(red - green).toBeGreaterThan(50);
  });

const RED_CANVAS = `const canvas = new OffscreenCanvas(80, 60);
  Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 80, 60);`;

test('sharing or racing a changed track leaves the saved one as it was, under a new name or the same', async () => {
  const page = await savedBox();
  await button(page, 'Flip the direction').click();
  await share(page);
  await share(page);
  await open(page, 'Saved', 'Box');
  await rename(page, 'Crate');
  await button(page, 'Race it').click();
  await heading(page, 'Crate').waitFor();
  await page.goBack();
  await shelfHolds(page, ['Crate', 'Box', 'Box'], []);
  await open(page, 'Saved', 'Box');
  expect(await fileOnPaper(page)).toEqual(BOX);
});

test('Save replaces a track only when told to', async () => {
  const page = await savedBox();
  await button(page, 'Flip the direction').click();
  await button(page, 'Save').click();
  await button(page, 'Replace').click();
  await shelfHolds(page, ['Box'], []);
  await button(page, 'Flip the direction').click();
  await button(page, 'Save').click();
  await button(page, 'Keep both').click();
  await shelfHolds(page, ['Box', 'Box'], []);
});

test('a draft stays in My tracks through every way of beginning another', async () => {
  const page = await drawnAs(site, 'One');
  const one = await fileOnPaper(page);
  await dropFile(page, fileIn(site, 'box.json', JSON.stringify(BOX)));
  await isNamed(page, 'Box');
  const link = await share(page);
  await rename(page, 'Two');
  await page.goto(link);
  await button(page, 'Edit a copy').click();
  await isNamed(page, 'Box');
  await rename(page, 'Three');
  await open(page, 'Saved', 'Box');
  await rename(page, 'Four');
  for (let rolls = 0; rolls < 2; rolls++) {
    const name = await nameBox(page).inputValue();
    await button(page, 'Surprise me').click();
    await eventually(async () => expect(await nameBox(page).inputValue()).not.toBe(name));
  }
  await rename(page, 'Five');
  await button(page, 'New track').click();
  await isNamed(page, 'My track');
  await page.reload();
  await shelfHolds(page, ['Box'], ['Five', 'Four', 'Three', 'Two', 'One']);
  await open(page, 'Drafts', 'One');
  expect(await fileOnPaper(page)).toEqual(one);
});

test('each tab keeps its own draft, through a reload', async () => {
  const first = await drawnAs(site, 'First');
  await shelfHolds(first, [], ['First']);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await isNamed(second, 'First');
  await rename(second, 'Second');
  await button(second, 'New track').click();
  await rename(second, 'Third');
  await shelfHolds(second, [], ['Third', 'Second', 'First']);
  for (const [tab, name] of [
    [first, 'First'],
    [second, 'Third'],
  ] as const) {
    await tab.reload();
    await isNamed(tab, name);
  }
});

test('Delete takes only what it names', async () => {
  const page = await savedBox();
  await rename(page, 'Crate');
  await open(page, 'Saved', 'Box');
  await remove(page, 'Saved', 'Box');
  await page.reload();
  await shelfHolds(page, [], ['Crate']);
  await remove(page, 'Drafts', 'Crate');
  await shelfHolds(page, [], []);
});

test('a track with a problem is saved and downloaded, opens again, and is not offered for a race', async () => {
  const page = await drawnAs(site, 'Pinched');
  await drawWithMouse(page, through('0,0.5 0,0 0,-0.38'));
  await button(page, 'Fix it for me').waitFor();
  await button(page, 'Save').click();
  await page.getByText('Saved in My tracks. It cannot be raced yet.').waitFor();
  const { text } = await downloaded(button(page, 'Download'));
  await button(page, 'New track').click();
  await dropFile(page, fileIn(site, 'pinched.json', text));
  await button(page, 'Fix it for me').waitFor();

  await page.goto(new URL('trial', site.server.url).href);
  await button(page, 'Another track').click();
  await page.getByText(/“Pinched” cannot be raced yet\. \w+/).waitFor();
  expect(await page.getByRole('button', { name: 'Pinched' }).count()).toBe(0);
});

test('pieces go on the end of a road that has been adjusted, reopened or closed', async () => {
  const page = await site.visit('editor');
  await layPieces(page, 'Straight', 'Straight', 'Straight', 'Right 90°');
  await rename(page, 'Kit');
  await tick(page.getByRole('radio', { name: 'Adjust' }));
  for (const key of ['Space', 'Space', 'Space', 'ArrowUp']) await paper(page).press(key);
  const growsBy = async (piece: string) => {
    const { points } = (await fileOnPaper(page)).shape;
    await layPieces(page, piece);
    const { name, shape } = await fileOnPaper(page);
    expect([name, shape.points.slice(0, points.length)]).toEqual(['Kit', points]);
    return shape.points.length - points.length;
  };
  expect(await growsBy('Straight')).toBe(1);
  await button(page, 'Save').click();
  await shelfHolds(page, ['Kit'], []);
  await button(page, 'New track').click();
  await open(page, 'Saved', 'Kit');
  expect(await growsBy('Right 45°')).toBe(6);
  await button(page, 'Close the loop').click();
  await ready(page);
  await layPieces(page);
  await button(page, 'Open the loop').click();
  expect(await growsBy('Left 45°')).toBe(6);
});

test('redrawing keeps the name, and the old road as a draft', async () => {
  const page = await drawnAs(site, 'Twice');
  const lap = await fact(page, 'Lap');
  await tick(page.getByRole('radio', { name: 'Pen' }));
  await drawWithMouse(page, through('-1.1,-0.6 -1.15,0 -1.1,0.6'));
  await verdict(page, 'it is a sprint').waitFor();
  await page.reload();
  await isNamed(page, 'Twice');
  await shelfHolds(page, [], ['Twice', 'Twice']);
  await open(page, 'Drafts', 'Twice');
  await ready(page);
  expect(await fact(page, 'Lap')).toBe(lap);
});

test('a photo stays with its draft in a browser that cannot store an ImageBitmap', async () => {
  const page = await site.visit();
  await page.addInitScript(`{
    const { put } = IDBObjectStore.prototype;
    const holdsBitmap = (value) => value instanceof ImageBitmap || (value?.constructor === Object && Object.values(value).some(holdsBitmap));
    IDBObjectStore.prototype.put = function (value, key) {
      if (holdsBitmap(value)) throw new DOMException('', 'DataCloneError');
      return put.call(this, value, key);
    };
  }`);
  await page.goto(new URL('editor', site.server.url).href);
  const png = await page.evaluate<number[]>(`(async () => {
    ${RED_CANVAS}
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  })()`);
  await rename(page, 'Traced');
  await dropFile(page, fileIn(site, 'red.png', Buffer.from(png)));
  await showsRed(page);
  await page.reload();
  await showsRed(page);
  await button(page, 'New track').click();
  await button(page, 'Trace a photo').waitFor();
  await open(page, 'Drafts', 'Traced');
  await showsRed(page);
});

test('when storage is full the page says so, and stores the work once there is room', async () => {
  const page = await site.visit('editor');
  await paper(page).waitFor();
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(site.server.url).origin;
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await drawWithMouse(page, LOOP);
  await rename(page, 'Homeless');
  const warning = page.getByRole('alert').filter({ hasText: 'Download “Homeless”' });
  await warning.waitFor();
  await button(page, 'Save').click();
  await page.getByText('Not saved').waitFor();
  await button(page, 'New track').click();
  await shelfHolds(page, [], ['Homeless']);
  expect(await seriousFindings(page)).toEqual([]);
  const question = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await question).dismiss();

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await rename(page, 'Next');
  await warning.waitFor({ state: 'detached' });
  await page.reload();
  await shelfHolds(page, [], ['Next', 'Homeless']);
});

test('the draft, photo and tracks that 0.1.0 stored all open', async () => {
  const page = await site.visit();
  const outline = { d: 'M0 0l100 0 0 100Z', viewBox: '0 0 100 100' };
  const kept = {
    version: 1,
    id: 'a1',
    file: BOX,
    games: ['vector', 'delta'],
    length: 180,
    par: 30,
    outline,
    keptAt: 1,
  };
  const shape = {
    kind: 'line',
    points: [
      [0, 0],
      [7, 0],
    ],
    width: 4,
    closed: false,
    smooth: false,
  };
  const draft = { version: 1, id: 'a1', name: 'Old', width: 4, shape, pieces: [{ run: 7 }] };
  await page.evaluate(`(async () => {
    const put = (database, store, key, value) => new Promise((done) => {
      const request = indexedDB.open(database);
      request.onupgradeneeded = () => request.result.createObjectStore(store).put(value, key);
      request.onsuccess = done;
    });
    ${RED_CANVAS}
    const box = { left: -20, top: -15, width: 40, height: 30 };
    await put('hairpin-picture', 'picture', 'traced', { version: 1, image: await createImageBitmap(canvas), box });
    await put('hairpin-tracks', 'tracks', 'a1', ${JSON.stringify(kept)});
    localStorage.setItem('hairpin.v1.draft', ${JSON.stringify(JSON.stringify(draft))});
  })()`);
  await page.goto(new URL('editor', site.server.url).href);
  await showsRed(page);
  await button(page, 'Straight').click();
  await page.reload();
  await showsRed(page);
  expect(await fileOnPaper(page)).toMatchObject({
    name: 'Old',
    shape: { ...shape, points: [...shape.points, [14, 0]] },
  });
  await shelfHolds(page, ['Box'], ['Old']);
  await open(page, 'Saved', 'Box');
  expect(await fileOnPaper(page)).toEqual(BOX);
});

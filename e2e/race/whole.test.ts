import { standings } from '@hairpin/shared/engine/standings';
import { seriousFindings } from '../harness/axe';
import { button, choices, logItems, results } from '../harness/room';
import { PHONE, useSite } from '../harness/site';
import { eventually } from '../harness/waiting';
import {
  addBots,
  addPlayer,
  boardAtRest,
  boxOf,
  byClick,
  drive,
  headline,
  marshalledRoom,
  NO_SPEED_LIMIT,
  seatedPage,
} from '../testing/racing';

const site = useSite(NO_SPEED_LIMIT);

/** Checks the page with axe-core at the first prompt of each kind. */
function inspector() {
  const seen = new Set();
  return async (page, { kind }) => {
    if (seen.has(kind)) return;
    seen.add(kind);
    expect(await seriousFindings(page)).toEqual([]);
  };
}

const namesInOrder = ({ race }) => standings(race).map((car) => expect.stringContaining(race.entrants[car].name));

test.each(['vector', 'delta'])('two players race %s to the results while a latecomer watches', async (game) => {
  const marshal = await marshalledRoom(site, { game });
  const players = [await seatedPage(site, marshal), await seatedPage(site, marshal, { colorScheme: 'dark' })];
  await marshal.start();
  const inspect = players.map(inspector);
  const play = async (page, key, prompt) => {
    await key.focus();
    await inspect[players.indexOf(page)](page, prompt);
    await key.press('Enter');
  };
  await drive(marshal, players, play, { enough: () => marshal.log.steps.length > 10 });

  const watcher = await site.visit(`r/${marshal.link}`);
  await boardAtRest(watcher);
  expect(await choices(watcher).count()).toBe(0);
  expect(await seriousFindings(watcher)).toEqual([]);
  await drive(marshal, players, play);

  await results(players[0]).waitFor();
  const story = await logItems(players[0]).allTextContents();
  expect(story.length).toBeGreaterThanOrEqual(marshal.log.steps.length);
  await players[1].reload();
  for (const page of [...players, watcher]) {
    await headline(page, `${marshal.race.entrants[marshal.race.placed[0]].name} wins!`);
    await results(page).waitFor();
    expect(await results(page).getByRole('rowheader').allTextContents()).toEqual(namesInOrder(marshal));
    expect(await logItems(page).allTextContents()).toEqual(story);
  }
  for (const page of players) expect(await seriousFindings(page)).toEqual([]);
});

test.each([
  ['vector', []],
  ['delta', ['damage', 'd10', 'linked-handling', 'expansion', 'standing-start']],
])('%s with %j is raced by touch at 360 px: a tap shows a move, and another plays it', async (game, options) => {
  const marshal = await marshalledRoom(site, { game, options });
  const phone = await seatedPage(site, marshal, PHONE);
  await addBots(marshal, 1);
  await marshal.start();
  const inspect = inspector();
  await drive(marshal, [phone], async (_, key, prompt) => {
    const { x, y, width, height } = await key.evaluate(boxOf);
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    const tap = () => phone.touchscreen.tap(x + width / 2, y + height / 2);
    await tap();
    await phone.getByText('Tap again to play it').waitFor();
    await inspect(phone, prompt);
    await tap();
  });
  await results(phone).waitFor();
  expect(await phone.evaluate('document.documentElement.scrollWidth')).toBe(360);
  expect(await seriousFindings(phone)).toEqual([]);
  await button(phone, 'Standings, log and chat').tap();
  await phone.getByRole('list', { name: 'Standings' }).waitFor();
  expect(await seriousFindings(phone)).toEqual([]);
});

test.each(['vector', 'delta'])('%s is raced by keyboard alone, with Tab and Enter and with one key', async (game) => {
  const marshal = await marshalledRoom(site, { game });
  const page = await seatedPage(site, marshal);
  await marshal.start();
  const { keyboard } = page;
  const tabTo = async (target) => {
    const whereIsFocus = (element) => element.compareDocumentPosition(document.activeElement);
    for (let where = await target.evaluate(whereIsFocus); where !== 0; where = await target.evaluate(whereIsFocus)) {
      const isAfter = where & 4;
      await keyboard.press(isAfter ? 'Shift+Tab' : 'Tab');
    }
  };
  let moves = 0;
  await drive(marshal, [page], async (_, key) => {
    if (++moves > 6) return keyboard.press(await key.getAttribute('aria-keyshortcuts'));
    // After the first move, the focus comes back to the pad by itself.
    if (moves > 1)
      await eventually(async () => expect(await choices(page).and(page.locator(':focus')).count()).toBe(1));
    await tabTo(key);
    await keyboard.press('Enter');
  });
  await results(page).waitFor();
  await tabTo(button(page, 'See the track'));
  await keyboard.press('Enter');
  await headline(page, 'Looking back');
});

test('four players who share a mouse take at most 1.5 clicks a move in a whole Delta race', async () => {
  const marshal = await marshalledRoom(site, { game: 'delta' });
  const page = await seatedPage(site, marshal);
  for (const name of ['Bo', 'Cy', 'Di']) await addPlayer(page, marshal, name);
  await marshal.start();
  await page.evaluate('window.clicks = 0; addEventListener("click", () => clicks++, true)');
  await drive(marshal, [page, page, page, page], byClick);
  await results(page).waitFor();
  const moves = marshal.log.steps.flat().filter(({ type, template }) => type === 'drove' && template !== 'boost');
  expect(moves.length).toBeGreaterThan(50);
  expect((await page.evaluate('clicks')) / moves.length).toBeLessThanOrEqual(1.5);
});

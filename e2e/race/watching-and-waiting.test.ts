import { seriousFindings } from '../harness/axe';
import { button, choices, logItems, results, untilCount } from '../harness/room';
import { PHONE, useSite } from '../harness/site';
import { eventually } from '../harness/waiting';
import {
  addPlayer,
  askedOf,
  boardAtRest,
  byClick,
  drive,
  headline,
  marshalledRoom,
  NO_SPEED_LIMIT,
  padKey,
  pictureOf,
  seatedGuest,
  seatedPage,
  sensible,
} from '../testing/racing';

const site = useSite(NO_SPEED_LIMIT);

/** A Delta race that has had a few moves, with a driver who has no page. */
async function underWay() {
  const marshal = await marshalledRoom(site, { game: 'delta', track: 'pizza-box' });
  const driver = await seatedGuest(site, marshal);
  await marshal.start(driver);
  await driver.move('straight');
  await driver.move('straight');
  return { marshal, driver };
}

test('a spectator steps back through the race while it goes on, and returns to live', async () => {
  const { marshal, driver } = await underWay();
  const page = await site.visit(`w/${marshal.you.watchLink}`);
  const live = await pictureOf(page);
  const story = await logItems(page).allTextContents();

  await button(page, 'Step back').click();
  await page.keyboard.press('ArrowLeft');
  await page.getByText('Move 1 of 3').waitFor();
  const past = await logItems(page).allTextContents();
  expect(past.length).toBeLessThan(story.length);
  expect(past).toEqual(story.slice(0, past.length));
  expect(await pictureOf(page)).not.toBe(live);

  await driver.move('straight');
  await page.getByText('Move 1 of 4').waitFor();
  await untilCount(logItems(page), past.length);
  await button(page, 'Return to live').click();
  await headline(page, 'Rival’s move');
  expect(await logItems(page).count()).toBeGreaterThan(story.length);
});

test('a spectator sees the mover’s odds, plays nothing, and chooses what the camera follows', async () => {
  const { marshal, driver } = await underWay();
  const page = await site.visit(`w/${marshal.you.watchLink}`);
  await page.getByRole('button', { name: /^Brake/ }).click();
  for (const share of ['12/36', '18/36', '6/36']) await page.getByText(share, { exact: true }).waitFor();
  expect(await choices(page).count()).toBe(0);

  const action = await pictureOf(page);
  await button(page, 'Whole track').click();
  await eventually(async () => expect(await pictureOf(page)).not.toBe(action));
  const whole = await pictureOf(page);
  await page.getByTitle('Follow Rival').click();
  await eventually(async () => expect(await pictureOf(page)).not.toBe(whole));
  await page.getByText('gear 3 of 5').waitFor();
  expect(driver.log.steps).toHaveLength(3);
});

test('a TV shows the race and its results with no click, and never a link', async () => {
  const { marshal, driver } = await underWay();
  const tv = await site.visit(`tv/${marshal.you.watchLink}`);
  await boardAtRest(tv);
  await headline(tv, 'Rival’s move');
  expect(await seriousFindings(tv)).toEqual([]);
  await driver.drive();
  await headline(tv, 'Rival wins!');
  await results(tv).waitFor();
  expect(await tv.getByRole('textbox').or(tv.getByRole('link')).count()).toBe(0);
  expect(await tv.content()).not.toContain(marshal.link);
});

test('a shared screen names whose move it is, in their colour, and has no clock', async () => {
  const marshal = await marshalledRoom(site, { game: 'delta', clock: 'auto' });
  const tablet = await seatedPage(site, marshal, PHONE);
  await addPlayer(tablet, marshal, 'Kit');
  await marshal.start();
  const colours = new Map();
  const play = async (page, key, { car }) => {
    await headline(page, `${marshal.race.entrants[car].name}, your move`);
    colours.set(car, await page.locator('.race-status').evaluate((banner) => getComputedStyle(banner).backgroundColor));
    await byClick(page, key);
  };
  // Far enough for both to have named a gear, in turn.
  await drive(marshal, [tablet, tablet], play, { enough: () => marshal.race.turn > 1 && marshal.race.geared });
  expect(new Set(colours.values()).size).toBe(2);
  expect(await tablet.getByRole('timer').count()).toBe(0);
});

/** A headless page is never hidden, so it is told that it is. Its sounds and notifications are counted. */
function spy() {
  let hidden = false;
  Object.defineProperty(document, 'hidden', { get: () => hidden });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...when) {
    window.notes++;
    start.apply(this, when);
  };
  Object.assign(window, {
    notes: 0,
    notices: [],
    hide(now) {
      hidden = now;
      document.dispatchEvent(new Event('visibilitychange'));
    },
    Notification: Object.assign(
      function Notice(title) {
        window.notices.push(title);
        this.close = () => {};
      },
      { permission: 'granted' },
    ),
  });
}

test('a hidden tab calls its player by title, sound and notification, and mute is remembered', async () => {
  const marshal = await marshalledRoom(site, { game: 'vector', options: ['ghost-cars'] });
  const page = await seatedPage(site, marshal);
  const rival = await seatedGuest(site, marshal);
  await page.addInitScript(spy);
  await page.reload();
  await marshal.start(rival);
  const mine = 1 - rival.car;

  /** The page moves and is hidden, and then the rival makes it the page's move again. */
  async function calledBack() {
    await rival.until(() => rival.prompt || askedOf(rival, [mine]));
    while (!askedOf(rival, [mine]) || rival.race.round === 0) {
      const { race, prompt } = rival;
      if (prompt) await rival.move();
      else await padKey(page, sensible(race, askedOf(rival, [mine]))).click();
      await rival.until(() => rival.race !== race);
    }
    await padKey(page, '0,0').click();
    await headline(page, 'Rival’s move');
    await boardAtRest(page);
    await page.evaluate('hide(true); notes = 0');
    expect(await page.title()).toBe('Teacup · Hairpin');
    await rival.move('0,0');
    await eventually(async () => expect(await page.title()).toBe('● Your move! · Hairpin'));
    return page.evaluate('({ notes, notices })');
  }

  const loud = await calledBack();
  expect(loud.notes).toBeGreaterThan(0);
  expect(loud.notices).toEqual(['Your move']);
  await page.evaluate('hide(false)');
  expect(await page.title()).toBe('Teacup · Hairpin');

  await button(page, 'Mute sounds').click();
  await page.reload();
  expect(await calledBack()).toEqual({ notes: 0, notices: ['Your move'] });
});

test('the rules at hand are those of this race’s options', async () => {
  const marshal = await marshalledRoom(site, { game: 'delta', options: ['damage', 'd10'] });
  const page = await seatedPage(site, marshal);
  await marshal.start();
  await button(page, 'Rules').click();
  const rules = page.getByRole('dialog', { name: 'How to race' });
  expect(await rules.textContent()).toMatch(/on its target or less.*wreck the car/);
  expect(await seriousFindings(page)).toEqual([]);
});

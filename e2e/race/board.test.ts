import { button } from '../harness/room';
import { PHONE, useSite } from '../harness/site';
import { eventually } from '../harness/waiting';
import { greenDots } from '../testing/dots';
import {
  boardAtRest,
  boxOf,
  marshalledRoom,
  padKey,
  pictureOf,
  pretendGraphicsCard,
  seatedPage,
} from '../testing/racing';

const site = useSite();

const DOTS = ['-1,-1', '0,-1', '1,-1', '-1,0', '1,0', '-1,1', '0,1', '1,1'];

/** A lone Vector car in the middle of the road, with all nine points open. */
async function onTheLine(browser, settings = {}) {
  const marshal = await marshalledRoom(site, { game: 'vector', ...settings });
  const page = await seatedPage(site, marshal, browser);
  await marshal.start();
  await button(page, 'Start point 4').waitFor();
  await page.keyboard.press('4');
  await padKey(page, '0,0').waitFor();
  await boardAtRest(page);
  return { marshal, page };
}

const pointedAt = (page, choice) => padKey(page, choice).and(page.locator('[data-pointed]')).waitFor();

async function dotsOn(page) {
  return eventually(async () => {
    await boardAtRest(page);
    const dots = await greenDots(page);
    expect(dots).toHaveLength(DOTS.length);
    return dots;
  });
}

test.each([1, 1.25, 2, 3])('at pixel ratio %d, dots answer where they are drawn, either way round', async (ratio) => {
  const { marshal, page } = await onTheLine({ ...PHONE, deviceScaleFactor: ratio });
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);
  const upright = await dotsOn(page);
  for (const [i, dot] of upright.entries()) {
    await tap(dot);
    await pointedAt(page, DOTS[i]);
  }
  await padKey(page, '0,0').tap();
  await page.setViewportSize({ width: 740, height: 360 });
  await page.waitForFunction((width) => document.querySelector('.board canvas').width === width, 740 * ratio);
  const ahead = (await dotsOn(page))[DOTS.indexOf('1,0')];
  await tap(ahead);
  await pointedAt(page, '1,0');
  await tap(ahead);
  await marshal.until(() => marshal.race.round === 2);
  expect(marshal.race.cars[0].speed).toEqual([1, 0]);
});

test('a mouse previews the dot under it, and one click plays it', async () => {
  const { marshal, page } = await onTheLine();
  const { x, y } = (await dotsOn(page))[DOTS.indexOf('1,1')];
  await page.mouse.move(x, y);
  await pointedAt(page, '1,1');
  await page.mouse.click(x, y);
  await marshal.until(() => marshal.race.round === 2);
  expect(marshal.race.cars[0].speed).toEqual([1, 1]);
});

test('a pan or a pinch that starts on the chosen move plays nothing', async () => {
  const { marshal, page } = await onTheLine(PHONE);
  const devtools = await page.context().newCDPSession(page);
  /** Each finger goes from its start by its own stride, and back to where it began. */
  async function swipe(...fingers) {
    const touch = (type, far) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: fingers.map(([{ x, y }, stride], id) => ({ x: x + stride * far, y, id })),
      });
    await touch('touchStart', 0);
    for (const far of [1, 2, 1, 0]) await touch('touchMove', far);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  const dots = await dotsOn(page);
  const [behind, ahead] = [dots[DOTS.indexOf('-1,0')], dots[DOTS.indexOf('1,0')]];
  await page.touchscreen.tap(ahead.x, ahead.y);
  await page.getByText('Tap again to play it').waitFor();

  await swipe([ahead, 25]);
  await button(page, 'Follow my car').waitFor();
  await swipe([behind, -15], [ahead, 15]);
  await swipe([behind, 0], [ahead, 0]);
  const key = await padKey(page, '1,0').evaluate(boxOf);
  await swipe([{ x: key.x + 20, y: key.y + 20 }, -25]);

  // The first move that the server hears of is this one.
  await padKey(page, '0,1').press('Enter');
  await marshal.until(() => marshal.race.round > 1);
  expect(marshal.race.cars[0].speed).toEqual([0, 1]);
});

test('a still board asks for no frames in ten seconds, though the clock runs', async () => {
  const { page } = await onTheLine({ reducedMotion: 'no-preference' }, { clock: 60 });
  await page.evaluate(() => {
    const ask = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (draw) => {
      window.frameCount++;
      return ask(draw);
    };
  });
  const secondsLeft = async () => Number(await page.getByRole('timer').textContent());
  const start = await secondsLeft();
  await eventually(async () => expect(start - (await secondsLeft())).toBeGreaterThanOrEqual(10));
  expect(await page.evaluate('[frameCount, document.getAnimations().length]')).toEqual([0, 0]);
  await page.keyboard.press('d');
  await eventually(async () => expect(await page.evaluate('frameCount')).toBeGreaterThan(0));
});

test('the board is drawn again, numbers too, each time that the graphics card is reset', async () => {
  const marshal = await marshalledRoom(site, { game: 'delta' });
  const page = await seatedPage(site, marshal);
  await page.addInitScript(pretendGraphicsCard);
  await page.reload();
  await marshal.start();
  const drawn = await pictureOf(page);
  await page.evaluate(() => {
    window.card = document.querySelector('.board canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
  });
  for (let reset = 0; reset < 2; reset++) {
    await page.evaluate('card.loseContext()');
    await eventually(async () => expect(await pictureOf(page)).not.toBe(drawn));
    await page.evaluate('card.restoreContext()');
    await eventually(async () => expect(await pictureOf(page)).toBe(drawn));
  }
});
